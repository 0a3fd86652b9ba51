# A break's colour and kind.
elements:
  - {icon: "{color.icon}", box: [5.5, 5.7, 5.6, 5.6], color: "{mark}"}
  - {text: "{heading}", box: [12.5, 6.5, 31, 4], style: label, size: 9, color: "{mark}", align: left}
