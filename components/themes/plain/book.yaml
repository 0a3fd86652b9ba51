# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
emblem: diamond
colors: {ink: black, accent: black, trim: black, extra: black}
text: {font: body, size: 9, leading: 1.45}
title: {font: heading, size: 44, bold: false}
heading: {font: heading, size: 14.5, bold: false, ornament: line}
subheading: {font: heading, size: 11, bold: false}
note: {frame: dashed, color: ink 60%, fill: none}
example: {frame: line, color: ink 60%, fill: none}
tables: {head: none, lines: ink 35%}
lists: {numbers: ring}
# A banner spares the sheet that a cover would take.
cover: {kind: banner, backdrop: none, border: line}
