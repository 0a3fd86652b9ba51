- each: {color: [blue, red, white, yellow, green], value: 1-5}
  id: "promotion-{color}-{value}"

- &event {id: "promotion-{emblem}", color: purple, value: 0, supplied: true,
          emblem: school-trip, title: {en: School Trip, ja: 修学旅行}}
- {<<: *event, emblem: ski-camp, title: {en: Ski Camp, ja: スキー合宿}}
- {<<: *event, emblem: school-play, title: {en: School Play, ja: 演劇発表会}}
- {<<: *event, emblem: ball-games, title: {en: Ball Games Day, ja: 球技大会}}
- {<<: *event, emblem: farewell, title: {en: Farewell Party, ja: 送別会}}
