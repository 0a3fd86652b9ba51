# The card's kind, on a ribbon. Its sign tells the colours apart in grey.
flexible: true
elements:
  - align: center
    wrap: true
    gap: 0.5
    row:
      - unless: {slot.type: "", slot.sign: ""}
        gap: 0
        row:
          - {icon: ribbon-end, color: "{slot.accent} readable", height: 4.8, meant: true}
          - padding: [0.5, 2]
            min_height: 4.8
            panel: {fill: "{slot.accent} readable", stroke: "#c9a04a", line: 0.35}
            row:
              - {icon: "{slot.sign}", color: "#ebd08a", height: 2.8}
              - {text: "{slot.type}", style: type}
          - {icon: ribbon-end, color: "{slot.accent} readable", height: 4.8, meant: true, rotate: 180}
      - {each: slot.icons, padding: 0.3, panel: {fill: "#fffaeb", stroke: "#b58a35", line: 0.2, radius: 1}, row: [{image: "{item.picture}", backing: true, width: 4.6, height: 4.6}]}
