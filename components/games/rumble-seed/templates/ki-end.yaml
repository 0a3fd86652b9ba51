# Half of a ki card. The piles lie face up, so it is drawn twice, once for each side of the table.
elements:
  - {include: ki-index, unless: scan_marks}
  - {include: ki-index, if: scan_marks, at: [0, 10.8]}
  - {icon: ki, repeat: "{value}", box: [18, 6.6, 40, 5.2], color: "{value.ink}", align: start, unless: element}
  - text: {en: "Also {element.name} mana", ja: "{element.name}のマナにもなる"}
    box: [18, 6.6, 40, 5.2]
    style: label
    size: 9
    align: left
    color: "{element.ink}"
    if: element
    unless: referee.workers
  - if: referee.workers
    group:
      - {text: {en: BEAST, ja: 仙獣}, box: [18, 13, 40, 4], style: label, size: 8.5, align: left, color: "{value.ink}"}
      - if: element
        group:
          - text: {en: "Also {element.name} seed", ja: "{element.name}のシードにもなる"}
            box: [18, 6.6, 40, 5.2]
            style: label
            size: 9
            align: left
            color: "{element.ink}"
            if: {rulings.ones: both}
          - {icon: ki, box: [18, 6.6, 5.2, 5.2], color: "{value.ink}", if: {rulings.ones: beast}}
  - text: {en: Needs 1st in mana, ja: マナ1位だけが残せる}
    box: [18, 13, 40, 4]
    style: label
    bold: false
    align: left
    if: {value: "{referee.discards-1}"}
  - text: {en: Needs top 2 in mana, ja: マナ2位までが残せる}
    box: [18, 13, 40, 4]
    style: label
    bold: false
    align: left
    if: {value: "{referee.discards-2}"}
