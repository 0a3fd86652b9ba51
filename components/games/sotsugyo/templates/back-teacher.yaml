size: standard
elements:
  - include: back
    with: {back-ink: "#8A5A1E", back-emblem: diploma, back-label: {en: TEACHER, ja: 教師}}
