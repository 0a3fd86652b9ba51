# The table at the end of year 1, before any card is turned.   pnp settle examples/sotsugyo-year-1.yaml
game: sotsugyo
year: 1
rules: [white-3, red-1]        # under the students now
players:                       # in turn order
  - name: Chie
    subject: japanese
    upright: {blue: [3, 4], red: [2], green: [1, 5]}
    markers: [blue]
  - name: Aki
    subject: math
    upright: {blue: [2, 5], red: [3, 5], yellow: [1, 3]}
    skills: [red-1]
  - name: Ben
    subject: science
    upright: {white: [1, 2, 4], yellow: [2, 4]}
    markers: [yellow]
