# The clouds at one end of a back.
size: standard
elements:
  - {icon: cloud, box: [6.5, 6, 11, 11], color: "#DDC387"}
  - {icon: cloud, box: [19, 6.5, 6.5, 6.5], color: "#E9D8AE"}
  - {icon: hexagram, box: [28, 6.5, 7, 7], color: "#C9A24B"}
  - {icon: cloud, box: [37.5, 6.5, 6.5, 6.5], color: "#E9D8AE"}
  - {icon: cloud, box: [45.5, 6, 11, 11], color: "#DDC387"}
  - {icon: cloud, box: [6.5, 21, 7, 7], color: "#E9D8AE"}
  - {icon: cloud, box: [49.5, 21, 7, 7], color: "#E9D8AE"}
