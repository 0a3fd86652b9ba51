# One stat's number, on a badge whose shape tells what it is.
flexible: true
elements:
  - unless: {item.badge: wide}
    padding: [1.6, 1.7, 1.8, 1.7]
    under: [{icon: "badge-{item.badge}"}]
    row: [{text: "{item.value}", style: badge, size: 18, width: 8.2, height: 8.2}]
  - if: {item.badge: wide}
    min_width: 11.6
    min_height: 11.6
    padding: [1.8, 2.4]
    align: center
    panel: {fill: "#1b2236", stroke: white, line: 0.6, radius: 5.2, inset: 0.5}
    row: [{text: "{item.value}", style: badge, size: 14}]
