size: standard
elements:
  - include: back
    with: {back-ink: "#2B3A78", back-emblem: hexagram, back-label: {en: DISCIPLE, ja: 弟子}}
