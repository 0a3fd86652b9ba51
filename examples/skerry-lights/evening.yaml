game: skerry-lights
sea: |
  woods woods crag
  cove woods reef crag
  cove reef woods crag reef
  cove crag reef cove
  woods crag cove
players:
  - {name: Aki, built: [lighthouse, beacon, jetty], moored: woods, goods: 3, claimed: 19}
  - {name: Ben, built: [cottage, cottage, bell, beacon], moored: crag, goods: 0, claimed: 19}
