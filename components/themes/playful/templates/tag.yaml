# The card's kind. Its sign tells the colours apart in grey.
flexible: true
elements:
  - align: center
    wrap: true
    row:
      - padding: [0.8, 2.4]
        panel: {fill: "#2b2350", radius: 2.4}
        row:
          - {icon: "{slot.sign}", color: "#ffd84d", height: 3}
          - {text: "{slot.type}", style: type}
      - {each: slot.icons, padding: 0.5, panel: {fill: white, stroke: "#2b2350", line: 0.3, radius: 1.6}, row: [{image: "{item.picture}", backing: true, width: 4.6, height: 4.6}]}
