size: 22x22
elements:
  - {shape: rect, fill: "#F4E9F7"}
  - {icon: fan, box: [4, 4, 14, 14]}
