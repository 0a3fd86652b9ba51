# The styles of the rulebook and the score pad. docs/rulebooks-reference.md lists the keys.
version: 1
columns: auto
emblem: circle
colors: {ink: "#1d212a", accent: "#146fd0", trim: "#dc3a34", extra: "#0b8a5c"}
text: {font: body, size: 10, leading: 1.38}
title: {font: heading, size: 54, color: ink, align: start}
heading: {font: heading, size: 17, color: ink, ornament: bar}
subheading: {font: heading, size: 11.5}
note: {frame: bar, color: trim, fill: trim 7%}
example: {frame: bar, color: extra, fill: extra 7%}
tables: {head: accent 10%, lines: accent 25%}
lists: {numbers: circle}
cover: {backdrop: disc}
