size: standard
scan_marks: [49.4, 3.6]
elements:
  - include: frame
  - {shape: ellipse, box: [4.5, 4.5, 18, 18], fill: white, stroke: "{color.ink}", line: 0.5}
  - {icon: "{color.hobby}", box: [7.5, 7.5, 12, 12], color: "{color.ink}"}
  - {icon: "{color.icon}", box: [24.5, 5, 5, 5], color: "{color.ink}"}
  - {text: {en: "{color.name} student", ja: "{color.name}の生徒"}, box: [30.5, 5, 28, 5], style: label, min_size: 6, align: left}
  - {text: "{title}", box: [24.5, 11, 34.5, 6], style: title, size: 13, min_size: 8, align: left}
  - {text: "{hobby}", box: [24.5, 17.8, 35, 3.4], style: body, size: 8, align: left}
  - text:
      en: "Motivation · marker: cutoff {referee.marker_cutoff}"
      ja: "学習意欲 ・ マーカーで足切り {referee.cutoff} → {referee.marker_cutoff}"
    box: [4, 25, 55, 3.4]
    style: label
    size: 7
  - box: [5, 30.8, 53, 50]
    wrap: true
    gap: 2.5
    align: center
    valign: top
    row: [{include: space, each: subject, width: 16, height: 23.5, with: {motivation: "{subject.field}"}}]
  - include: foot
