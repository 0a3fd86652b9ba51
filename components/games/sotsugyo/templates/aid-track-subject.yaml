# Where one teacher's reschedule tokens go.
elements:
  - {shape: rect, box: [0, 0, 15.5, 13.4], radius: 1.6, fill: "#E0F4E8", stroke: "#00875F", line: 0.3}
  - {icon: "{subject}", box: [4.25, 1.6, 7, 7], color: "#00875F"}
  - {text: "{subject.name}", box: [0.3, 9.4, 14.9, 3.2], style: label, size: 7, min_size: 5, bold: false, color: "#22262E"}
