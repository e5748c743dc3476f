# The standard deck and payouts. `wildride play --rules FILE` takes a file like this one.
format: 1

# Seven sets of six cards. Within a set the colours rotate, so no car is favoured.
deck:
  - black 5
  - blue 5
  - green 5
  - orange 5
  - red 5
  - yellow 5

  - wild 5
  - wild 5
  - wild 5
  - wild 5
  - wild 5
  - wild 5

  - black 6, blue 4, green 2
  - blue 6, green 4, orange 2
  - green 6, orange 4, red 2
  - orange 6, red 4, yellow 2
  - red 6, yellow 4, black 2
  - yellow 6, black 4, blue 2

  - black 6, orange 4, yellow 2, red 1
  - blue 6, red 4, black 2, yellow 1
  - green 6, yellow 4, blue 2, black 1
  - orange 6, black 4, green 2, blue 1
  - red 6, blue 4, orange 2, green 1
  - yellow 6, green 4, red 2, orange 1

  - black 6, red 4, wild 2, blue 1
  - blue 6, yellow 4, wild 2, green 1
  - green 6, black 4, wild 2, orange 1
  - orange 6, blue 4, wild 2, red 1
  - red 6, green 4, wild 2, yellow 1
  - yellow 6, orange 4, wild 2, black 1

  - black 6, wild 4, orange 2, wild 1
  - blue 6, wild 4, red 2, wild 1
  - green 6, wild 4, yellow 2, wild 1
  - orange 6, wild 4, black 2, wild 1
  - red 6, wild 4, blue 2, wild 1
  - yellow 6, wild 4, green 2, wild 1

  - black 6, yellow 5, green 4, red 3, blue 2, orange 1
  - blue 6, black 5, orange 4, yellow 3, green 2, red 1
  - green 6, blue 5, red 4, black 3, orange 2, yellow 1
  - orange 6, green 5, yellow 4, blue 3, red 2, black 1
  - red 6, orange 5, black 4, green 3, yellow 2, blue 1
  - yellow 6, red 5, blue 4, orange 3, black 2, green 1

# $M to a car's owner, by finishing place.
prizes: [12, 9, 6, 4, 2, 0]

# A row for each betting line: what the bet pays if its car comes 1st, 2nd or 3rd.
bet_payouts:
  - [9, 6, 3]
  - [6, 4, 2]
  - [3, 2, 1]

# Under odds betting, these multiply the car's race position when the bet was made.
odds_factors:
  - [3, 2, 1]
  - [2, 1, 0]
  - [1, 0, 0]

betting: standard
squeeze: false
powers: true
