size: standard
elements:
  - include: back
    with: {back-ink: "#B83A62", back-emblem: entrance, back-label: {en: STUDENT, ja: 生徒}}
