size: standard
elements:
  - include: frame
  - {shape: rect, box: [3.6, 3.6, 55.8, 9.8], radius: 4.9, fill: white, stroke: "{color.ink}", line: 0.4}
  - include: craze
    with: {mark: "{color.ink}", heading: {en: SKILL for you, ja: スキル（自分だけ）}, effect: "{skill}"}
  - {icon: heart, repeat: "{skp}", box: [16, 75, 31, 6.5]}
  - include: foot
