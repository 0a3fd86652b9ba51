# A beast or a seed, with a mark to sort it out from the other variants' cards.
size: standard
elements:
  - {include: ki, if: value}
  - {include: mana, unless: value}
  - {icon: add-on, box: [8.2, 80.4, 3.6, 3.6], unless: scan_marks}
  - {icon: add-on, box: [17.2, 81.7, 2.6, 2.6], if: scan_marks}
