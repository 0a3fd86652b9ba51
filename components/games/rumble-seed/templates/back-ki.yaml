# Ki and mana cards are shuffled together, so they share this back.
size: standard
elements:
  - include: back
    with: {back-ink: "#7A1F1F", back-emblem: dragon, back-label: {en: "KI & MANA", ja: 竜気・マナ}}
