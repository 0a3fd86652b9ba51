# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
emblem: diamond
border: double
colors: {ink: "#33220F", accent: "#7A2E2A", trim: "#B8892F", extra: "#3F6B3A"}
text: {font: body, size: 10.5, leading: 1.33}
title: {font: heading, size: 64}
heading: {font: heading, size: 20, align: center, ornament: flourish}
subheading: {font: heading, size: 13.5}
caption: {size: 9}
note: {frame: double, color: trim, fill: none}
example: {frame: double, color: trim, fill: trim 9%}
tables: {head: trim 16%, lines: trim 55%}
lists: {numbers: plain, bullet: diamond}
cover: {backdrop: wreath, border: double}
