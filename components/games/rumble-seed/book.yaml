# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
# The cloud, the lacquer red and the gold are those of the cards' backs.
emblem: cloud
border: double
colors: {ink: "#2A2420", accent: "#7A1F1F", trim: "#C9A24B", extra: "#7A1F1F"}
text: {size: 9.2}
title: {font: {en: Alegreya, ja: Kaisei Decol}, size: 60}
heading: {font: {en: Alegreya, ja: Kaisei Decol}, size: 18, align: center, ornament: flourish}
subheading: {font: {en: Alegreya, ja: Kaisei Decol}, size: 12.5}
caption: {size: 7.5}
note: {frame: line, color: trim, fill: none}
example: {frame: double, color: trim, fill: trim 8%}
tables: {head: trim 20%, lines: trim 60%}
lists: {numbers: circle, bullet: diamond}
cover:
  cards: [ki-5, mana-water, ki-6, disciple-wind, disciple-fire]
  backdrop: wreath
  border: double
