size: standard
elements:
  - include: back
    with: {back-ink: "#1F5C4D", back-emblem: worker, back-label: {en: MASTER, ja: 老師}}
