# •ú‰ÛŒã‚Ìˆêí
game: sotsugyo
players:
  - {name: îà‹´, subject: ‘Œê, scored: {Â: [1, 3], Ô: [2]}, claimed: 7}
  - {name: ƒ\ƒ‰, subject: ”Šw, scored: {”’: [4, 5]}, claimed: 2}
  - {name: ”\“o, subject: —‰È, scored: {‰©: [1], —Î: [2]}, claimed: 5}
