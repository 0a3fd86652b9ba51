season: spring
players:   # 5 and 3 in the rounds, 1 for the Otter, and 6 for the grove
  - {name: Aki, hand-1: [Otter, Heron], hand-2: [Heron], garden: [[Otter, Pine, Pine], ["-", "-", Fox]], claimed: 15}
