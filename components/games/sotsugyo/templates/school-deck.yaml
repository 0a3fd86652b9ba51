# The sign of a school card's deck, at its top right.
elements:
  - if: {deck: school-4p}
    group:
      - {shape: rect, box: [48.5, 4.5, 10, 5.5], radius: 2.75, fill: "#27375E"}
      - {text: {en: 4P, ja: 4人}, box: [48.5, 4.5, 10, 5.5], style: label, size: 9, color: white}
  - if: {deck: promotion}
    group:
      - {icon: promotion, box: [53, 4.5, 5.5, 5.5]}
      - {text: {en: Promotion, ja: 進級}, box: [32, 4.5, 20.3, 5.5], style: label, color: "#27375E", align: right}
