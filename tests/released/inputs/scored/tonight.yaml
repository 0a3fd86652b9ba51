players: [{name: Aki, hand: [oak, elm], claimed: 4}]
