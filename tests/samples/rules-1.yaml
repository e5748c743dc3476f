# Format 1, frozen: every later version must read this file as it stands. It uses every key.
format: 1
deck:
  - black 9, blue 4
  - blue 9, green 4
  - green 9, orange 4
  - orange 9, red 4
  - red 9, yellow 4
  - yellow 9, black 4
  - wild 7
  - wild 7
  - black 6, wild 4, orange 2, wild 1
  - red 6, wild 4, blue 2, wild 1
  - black 6, yellow 5, green 4, red 3, blue 2, orange 1
  - orange 6, green 5, yellow 4, blue 3, red 2, black 1
  - blue 8, red 7, yellow 6
  - green 8, black 7, orange 6
  - yellow 8, orange 7, blue 6
  - red 8, green 7, black 6
prizes: [15, 10, 6, 3, 1, 0]
bet_payouts:
  - [8, 5, 2]
  - [5, 3, 1]
  - [2, 1, 0]
odds_factors:
  - [4, 2, 1]
  - [2, 1, 0]
  - [1, 0, 0]
betting: odds
squeeze: true
powers: true
quick: false
