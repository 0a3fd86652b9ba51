# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
emblem: hexagon
border: corners
colors: {ink: "#101C2E", accent: "#0B7A90", trim: "#F2A71B", extra: "#0E8FA8"}
text: {font: body, size: 10, leading: 1.38}
title: {font: heading, size: 50, color: ink, letter_spacing: 0.04}
heading: {font: heading, size: 15, color: ink, letter_spacing: 0.04, ornament: circuit}
subheading: {font: heading, size: 11, letter_spacing: 0.03}
note: {frame: cut, color: trim, fill: trim 7%}
example: {frame: cut, color: extra, fill: extra 6%}
tables: {head: accent 14%, stripes: accent 5%, lines: accent 35%}
lists: {numbers: hexagon, bullet: square}
cover: {backdrop: orbits, border: corners}
