"""Build the benchmark deck with protograf, using HTML text so that Japanese wraps.

Run it in protograf's own environment: python with_protograf.py FOLDER OUT.pdf
"""

import os
import sys

folder, out = sys.argv[1:3]
del sys.argv[1:]  # protograf reads the command line itself

from protograf import Card, Create, Data, Deck, Save, T, rectangle, text  # noqa: E402

os.chdir(os.path.dirname(out))
Create(filename=os.path.basename(out), paper="A4", margin=1)
Data(filename=os.path.join(folder, "cards.csv"))
Deck(width=6.3, height=8.8, grid_marks=True, stroke=None)
Card("*", rectangle(x=0.3, y=0.3, width=5.7, height=8.2, rounding=0.3, stroke="#27375e", fill=None))
for pattern, (x, y, width, height), size in (
    ("<b>{{ value }}</b>", (0.5, 0.5, 1, 1), 22),
    ("<b>{{ title }}</b>", (1.5, 0.7, 4.3, 0.7), 12),
    ("{{ text }}", (0.6, 5.2, 5.1, 2.2), 9),
    ('<span style="color: #d6336c">♥♥♥</span>', (2, 7.4, 2.5, 0.8), 16),
):
    Card(
        "*", text(text=T(pattern), x=x, y=y, width=width, height=height, font_size=size, html=True)
    )
Card("*", text(text=T("{{ id }}"), x=3.15, y=8.45, font_size=5))
Save()
