# The card's kind. Its sign tells the colours apart in grey.
flexible: true
elements:
  - valign: bottom
    wrap: true
    row:
      - padding: [0.7, 2.4, 0.5, 1.6]
        panel: {fill: "{slot.accent}"}
        row:
          - {icon: "{slot.sign}", color: "{slot.accent} contrast", height: 2.8}
          - {text: "{slot.type}", style: type}
      - {each: slot.icons, panel: {fill: "#eef4f9"}, padding: 0.3, row: [{image: "{item.picture}", backing: true, width: 5.4, height: 5.4}]}
