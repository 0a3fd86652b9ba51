size: standard
elements:
  - include: back
    with: {back-ink: "#00875F", back-emblem: bolt, back-label: {en: BREAK SKILL, ja: ブレイク（スキル）}}
