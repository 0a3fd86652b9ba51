size: standard
elements:
  - include: back
    with: {back-ink: "#8A6000", back-emblem: pagoda, back-label: {en: TREASURE, ja: 宝貝}}
