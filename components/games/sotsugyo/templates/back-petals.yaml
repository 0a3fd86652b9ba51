# The cherry blossoms at one end of a back.
size: standard
elements:
  - {icon: entrance, box: [6.5, 6.5, 8, 8], color: "#E9A3B5"}
  - {icon: entrance, box: [16, 7, 4.5, 4.5], color: "#F3C8D2", rotate: 180}
  - {icon: entrance, box: [22.5, 10, 3, 3], color: "#E9A3B5", rotate: 90}
  - {icon: entrance, box: [28.5, 6.5, 6, 6], color: "#F3C8D2"}
  - {icon: entrance, box: [37.5, 10, 3, 3], color: "#E9A3B5", rotate: 270}
  - {icon: entrance, box: [42.5, 7, 4.5, 4.5], color: "#F3C8D2", rotate: 180}
  - {icon: entrance, box: [48.5, 6.5, 8, 8], color: "#E9A3B5"}
  - {icon: entrance, box: [6.5, 23, 4.5, 4.5], color: "#F3C8D2", rotate: 90}
  - {icon: entrance, box: [52, 23, 4.5, 4.5], color: "#F3C8D2", rotate: 270}
