# The cards of the grotto's set-up diagram, laid on templates/diagram-grotto.yaml.
template: diagram-grotto
scale: 0.25
caption: {en: The table as the first turn begins, ja: 最初の手番が始まるときの様子}
cards:
  - {id: ki-3, at: [10.1, 9]}
  - {id: mana-wind, at: [34.1, 9]}
  - {id: ki-6, at: [58.1, 9]}
  - {id: ki-1-earth, at: [82.1, 9]}
  - {id: mana-fire, at: [106.1, 9]}
  - {id: master-crane, at: [10.1, 41]}
  - {id: master-tortoise, at: [34.1, 41]}
  - {id: master-monkey, at: [58.1, 41]}
  - {id: master-deer, at: [82.1, 41]}
  - {id: master-tiger, at: [106.1, 41]}
  - {id: disciple-water, at: [141.1, 41]}
  - {id: worker-water, at: [138, 66], scale: 0.45}
  - {id: worker-water, at: [145.6, 66], scale: 0.45}
  - {id: worker-water, at: [153.2, 66], scale: 0.45}
  - {id: worker-water, at: [138, 73.6], scale: 0.45}
  - {id: worker-water, at: [145.6, 73.6], scale: 0.45}
  - {id: worker-water, at: [153.2, 73.6], scale: 0.45}
