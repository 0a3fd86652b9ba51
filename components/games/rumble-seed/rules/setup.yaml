# The cards of the set-up diagram, laid on templates/diagram-setup.yaml.
template: diagram-setup
scale: 0.24
caption: {en: The table as the first turn begins, ja: 最初の手番が始まるときの様子}
cards:
  - {id: ki-3, at: [77.4, 3]}
  - {id: mana-wind, at: [112.1, 23]}
  - {id: ki-6, at: [112.1, 63]}
  - {id: ki-2, at: [77.4, 83]}
  - {id: mana-fire, at: [42.8, 63]}
  - {id: ki-1-earth, at: [42.8, 23]}
  - {id: jade-gourd, at: [64.6, 45], scale: 0.2}
  - {id: dragon-pearl, at: [78.7, 45], scale: 0.2}
  - {id: spirit-bell, at: [92.8, 45], scale: 0.2}
  - {id: jade-gourd, side: back, at: [10, 43]}
  - {id: disciple-water, at: [144, 80]}
