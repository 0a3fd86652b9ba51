# The card's kind, on a ribbon. Its sign tells the colours apart in grey.
flexible: true
elements:
  - align: center
    gap: 0
    row:
      - unless: {slot.type: "", slot.sign: ""}
        group: [{icon: ribbon-end, color: "{slot.accent} readable", meant: true}]
        width: 4.8
        height: 4.8
      - padding: [0.5, 2]
        min_height: 4.8
        panel: {fill: "{slot.accent} readable", stroke: "#c9a04a", line: 0.35}
        row:
          - {icon: "{slot.sign}", color: "#ebd08a", height: 2.8}
          - {text: "{slot.type}", style: type}
      - unless: {slot.type: "", slot.sign: ""}
        group: [{icon: ribbon-end, color: "{slot.accent} readable", meant: true, rotate: 180}]
        width: 4.8
        height: 4.8
      - {each: slot.icons, image: "{item.picture}", width: 6, height: 6}
