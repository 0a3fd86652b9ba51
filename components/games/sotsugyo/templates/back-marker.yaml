size: 15x15
elements:
  - include: back-ground
  - {icon: marker, box: [5, 5, 5, 5]}
