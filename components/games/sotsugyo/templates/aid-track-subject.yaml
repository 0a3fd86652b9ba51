# Where one teacher's reschedule tokens go. It is as wide as the subjects leave room for.
elements:
  - {shape: rect, radius: 1.6, fill: "#E0F4E8", stroke: "#00875F", line: 0.3}
  - padding: 0.3
    gap: 0
    align: center
    column:
      - {group: [], height: 1.3}
      - {icon: "{subject}", height: 7, color: "#00875F"}
      - {group: [], height: 0.8}
      - {text: "{subject.name}", height: 3.2, style: label, size: 7, min_size: 5, bold: false, color: "#22262E"}
