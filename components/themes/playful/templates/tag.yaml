# The card's kind. Its sign tells the colours apart in grey.
flexible: true
elements:
  - align: center
    row:
      - padding: [0.8, 2.4]
        panel: {fill: "#2b2350", radius: 2.4}
        row:
          - {icon: "{slot.sign}", color: "#ffd84d", height: 3}
          - {text: "{slot.type}", style: type}
      - {each: slot.icons, image: "{item.picture}", width: 6, height: 6}
