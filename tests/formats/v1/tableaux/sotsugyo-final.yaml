version: 1
game: sotsugyo
players:
  - {name: Aki, subject: japanese, scored: {blue: [1, 4], red: [2]}, claimed: 8}
  - {name: Ben, subject: math, scored: {red: [3]}, skills: [red-1], claimed: 7}
  - name: 千絵
    subject: 理科
    scored: {青: [2]}
    adjustments: [{points: 1, note: A house rule}]
