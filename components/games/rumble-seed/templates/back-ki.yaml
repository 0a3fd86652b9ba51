# Ki and mana cards are shuffled together, so they share this back. So do the grotto's add-on cards.
size: standard
elements:
  - include: back
    with: {back-ink: "#7A1F1F", back-emblem: dragon, back-label: {en: "KI & MANA", ja: 竜気・マナ}}
    unless: referee.workers
  - include: back
    with: {back-ink: "#7A1F1F", back-emblem: dragon, back-label: {en: "BEASTS & SEEDS", ja: 仙獣・シード}}
    if: referee.workers
