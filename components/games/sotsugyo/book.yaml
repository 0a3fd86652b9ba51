# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
# The cherry blossom, the navy and the pinks are those of the cards' backs.
emblem: entrance
colors: {ink: "#22262E", accent: "#27375E", trim: "#E58AA3", extra: "#B83A62"}
text: {size: 9.2}
title: {font: {en: Nunito ExtraBold, ja: default}, size: 50}
heading: {font: {en: Nunito ExtraBold, ja: default}, size: 14, ornament: band}
subheading: {font: {en: Nunito ExtraBold, ja: default}, color: extra}
caption: {size: 7.5}
note: {frame: dashed, color: accent 50%, fill: none}
example: {frame: round, color: trim, fill: trim 7%}
tables: {head: accent 10%, stripes: accent 3%, lines: accent 25%}
lists: {numbers: circle, color: extra}
cover:
  cards: [student-green, student-yellow, student-white, student-red, student-blue]
  backdrop: wreath
  border: confetti
