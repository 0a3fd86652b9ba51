size: standard
elements:
  - include: frame
  - {shape: rect, box: [3.4, 3.4, 56.2, 10.2], radius: 2.5, fill: "{color.ink}"}
  - include: craze
    with: {mark: white, heading: {en: RULE for all, ja: 追加ルール（全員）}, effect: "{rule}"}
  - text: {en: "Put this under {color.student}.", ja: "{color.student}の下に置く"}
    box: [5, 75.5, 53, 5]
    style: label
  - include: foot
