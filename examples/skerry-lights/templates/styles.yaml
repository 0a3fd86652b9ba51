styles:
  title: {size: 13, bold: true, color: "#12496e"}
  logo: {size: 26, bold: true, color: "#fffaf0", align: center, valign: middle, leading: 1.05, letter_spacing: 0.03}
