# A typed score sheet, format 1.
format: 1
track: River Station
betting: odds
bet_lines: 2
prizes: [15, 10, 6, 3, 1, 0]
places: [red, blue, green, black]
players:
  - name: Zoë
    cars: {red: 4, yellow: 1}
    bets: [red 3, blue 2]
  - name: Ben
    cars: {blue: 6}
    bets: [green 5, none]
