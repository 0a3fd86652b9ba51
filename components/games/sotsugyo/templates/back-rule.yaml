size: standard
elements:
  - include: back
    with: {back-ink: "#8E4A9E", back-emblem: fireworks, back-label: {en: BREAK RULE, ja: ブレイク（ルール）}}
