"""Draw the parts of the places that an emblem can stand in.

Each function returns outlines, the furthest first. The opacity of a coloured outline is its depth:
0 fades into the horizon, and 1 is nearest. White outlines are light, and stay see-through.
The middle stays clear for the emblem, and the tallest things stand at the sides.
"""
