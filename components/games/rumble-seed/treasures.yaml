# All twelve are supplied. A card's sentences are generated from its skill and its bonus.
# Each element is asked for equally often, since a disciple suffers when its own is in demand.
# For an effect of your own, write   skill: {en: Your words., ja: あなたの文。}

- id: jade-gourd
  emblem: gourd
  title: {en: Jade Gourd, ja: 翡翠の瓢箪}
  cost: {water: 1, earth: 1}
  skill: {kind: mana-dig}
  bonus: {kind: per-element, points: 2}
- id: plantain-fan
  emblem: fan
  title: {en: Plantain Fan, ja: 芭蕉扇}
  cost: {wind: 2}
  skill: {kind: extra-move}
  bonus: {kind: flat, points: 6}
- id: bronze-mirror
  emblem: mirror
  title: {en: Bronze Mirror, ja: 八卦鏡}
  cost: {earth: 1, fire: 1}
  skill: {kind: match-numbers, values: [2, 3]}
  bonus: {kind: per-number, value: 3, points: 2}
- id: cloud-shoes
  emblem: shoes
  title: {en: Cloud Shoes, ja: 歩雲履}
  cost: {wind: 1, water: 1}
  skill: {kind: skip-move}
  bonus: {kind: flat, points: 6}
- id: dragon-pearl
  emblem: pearl
  title: {en: Dragon Pearl, ja: 竜珠}
  cost: {water: 2}
  skill: {kind: strength, bonus: 1}
  bonus: {kind: first-place, points: 3, otherwise: 1}
- id: elixir-furnace
  emblem: furnace
  title: {en: Elixir Furnace, ja: 煉丹炉}
  cost: {fire: 1, wind: 1}
  skill: {kind: discount, mana: 1}
  bonus: {kind: per-treasure, points: 1}
- id: spirit-bell
  emblem: bell
  title: {en: Spirit Bell, ja: 招霊鈴}
  cost: {fire: 2}
  skill: {kind: match-mana}
  bonus: {kind: flat, points: 5}
- id: earth-compass
  emblem: compass
  title: {en: Earth Compass, ja: 地脈の羅盤}
  cost: {earth: 2}
  skill: {kind: deep-take, matched: 2}
  bonus: {kind: flat, points: 4}
- id: sky-parasol
  emblem: parasol
  title: {en: Sky Parasol, ja: 混元傘}
  cost: {water: 1, fire: 1}
  skill: {kind: protect, value: 5, cards: 1}
  bonus: {kind: per-number, value: 2, points: 1}
- id: golden-pagoda
  emblem: pagoda
  title: {en: Golden Pagoda, ja: 玲瓏宝塔}
  cost: {earth: 1, wind: 1}
  skill: {kind: protect, value: 6, cards: 1}
  bonus: {kind: flat, points: 4}
- id: twin-rings
  emblem: rings
  title: {en: Twin Rings, ja: 乾坤圏}
  cost: {earth: 1, fire: 1}
  skill: {kind: second-element}
  bonus: {kind: per-different, points: 1}
- id: lotus-lantern
  emblem: lantern
  title: {en: Lotus Lantern, ja: 宝蓮灯}
  cost: {water: 1, wind: 1}
  skill: {kind: any-payment}
  bonus: {kind: flat, points: 6}
