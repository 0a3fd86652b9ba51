game: skerry-lights
players:
  - {name: Aki, built: [lighthouse, beacon, jetty], goods: 3, claimed: 15}
  - {name: Ben, built: [cottage, cottage, bell, beacon], goods: 0, claimed: 16}
