# School, event and promotion cards are shuffled together, so they share this back.
size: standard
elements:
  - include: back
    with: {back-ink: "#27375E", back-emblem: crest, back-label: {en: SCHOOL, ja: スクール}}
