# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
emblem: star
colors: {ink: "#2B2350", accent: "#D93A47", trim: "#FFC93C", extra: "#12A5A0"}
text: {font: body, size: 9.8, leading: 1.42}
title: {font: heading, size: 58}
heading: {font: heading, size: 15.5, color: ink, ornament: band}
subheading: {font: heading, size: 12}
note: {frame: dashed, color: accent, fill: none}
example: {frame: round, color: extra, fill: extra 7%}
tables: {head: trim 28%, stripes: trim 9%, lines: trim 70%}
lists: {numbers: circle, bullet: star, color: "#0B8581"}
cover: {backdrop: rays, border: confetti}
