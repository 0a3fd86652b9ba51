# The masters of the grotto variant. All are supplied. Placing a worker costs `fee` seeds of any
# element, and gives the `effect` for that turn. Whoever has the most workers here gets the `bonus`.

- id: master-crane
  emblem: crane
  title: {en: Master Crane, ja: 鶴の老師}
  effect: {kind: extra-move}
  bonus: {kind: flat, points: 4}
- id: master-tortoise
  emblem: tortoise
  title: {en: Master Tortoise, ja: 亀の老師}
  effect: {kind: skip-move}
  bonus: {kind: per-different, points: 1}
- id: master-monkey
  emblem: monkey
  title: {en: Master Monkey, ja: 猿の老師}
  effect: {kind: match-numbers, values: [2, 3]}
  bonus: {kind: per-number, value: 2, points: 2}
- id: master-deer
  emblem: deer
  title: {en: Master Deer, ja: 鹿の老師}
  effect: {kind: match-mana}
  bonus: {kind: per-element, points: 2}
- id: master-tiger
  emblem: tiger
  title: {en: Master Tiger, ja: 虎の老師}
  fee: 1
  effect: {kind: dig, cards: 1}
  bonus: {kind: flat, points: 4}
