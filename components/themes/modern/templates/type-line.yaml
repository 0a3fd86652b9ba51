# The card's kind and its icons, on a ribbon.
flexible: true
elements:
  - unless: {slot.type: "", slot.icons: ""}
    align: center
    padding: [0, 2]
    row:
      - min_width: 30
        padding: [0.75, 3.6]
        align: center
        panel: {fill: "{slot.accent} deep", stroke: "#f0cb6e", line: 0.3, radius: 1.8, corners: forked}
        row:
          - {icon: "{slot.sign}", color: "#f0cb6e", height: 2.8, if: slot.left, unless: {slot.type: ""}}
          - {text: "{slot.type}", style: ribbon}
          - {wrap: true, gap: 0.6, panel: {fill: white, radius: 1}, row: [{each: slot.icons, image: "{item.picture}", backing: true, width: 6, height: 6}]}
