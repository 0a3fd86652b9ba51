size: standard
scan_marks: [49.4, 3.6]
elements:
  - {include: frame, with: {ink: "{element.ink}", tint: "{element.tint}"}}
  - {shape: rect, box: [3.3, 3.3, 56.4, 10], fill: "{element.ink}"}
  - {icon: "{element.icon}", box: [5.5, 4.8, 7, 7], color: white}
  - {text: {en: DISCIPLE, ja: 弟子}, box: [14, 4, 35, 8.6], style: title, size: 11, color: white}
  - {icon: "disciple-{element}", box: [15.5, 16, 32, 32], color: "{element.ink}"}
  - {text: "{title}", box: [5, 50, 53, 7], style: title}
  - {text: "{motto}", box: [5, 57.3, 53, 4], style: body, size: 7.5}
  - {shape: rect, box: [5, 63.5, 53, 16.5], radius: 1, fill: white, stroke: "{element.ink}", line: 0.3, unless: scan_marks}
  - {shape: rect, box: [14, 63.5, 44, 16.5], radius: 1, fill: white, stroke: "{element.ink}", line: 0.3, if: scan_marks}
  - text:
      en: "Favours **{icon:{element.icon}}{element.name}**: 1 each.\nOther mana: 1 for every {referee.off_mana_per_strength}."
      ja: "得意マナ **{icon:{element.icon}}{element.name}** は1枚で強さ1。\nほかのマナは{referee.off_mana_per_strength}枚で強さ1。"
    box: [6, 64.5, 51, 14.5]
    style: body
    size: 8.5
    leading: 1.6
    unless: referee.workers
  - text:
      en: "Favours **{icon:{element.icon}}{element.name}**: each seed shelters {referee.favoured_shelter}. Other seeds: {referee.shelter}."
      ja: "得意な **{icon:{element.icon}}{element.name}** のシードは{referee.favoured_shelter}体分、\nほかは{referee.shelter}体分のすみか。"
    box: [6, 64.5, 51, 14.5]
    style: body
    size: 8.5
    leading: 1.6
    if: referee.workers
