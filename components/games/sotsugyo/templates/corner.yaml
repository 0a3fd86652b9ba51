# The index of a school card: its number and shape, within 14 mm of the edge for a fanned hand.
elements:
  - {include: index, unless: scan_marks}
  - {include: index, if: scan_marks, at: [0, 10.8]}
