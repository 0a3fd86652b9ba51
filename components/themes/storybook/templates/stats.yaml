# The foot of a card: badges for a few stats, or a table for many.
flexible: true
elements:
  - {include: badges, unless: slot.stat_columns}
  - {include: table, if: slot.stat_columns}
