# Format 1, frozen: every later version must read this file as it stands. It uses every key.
format: 1
title: Tour d'essai
about: A demo that tries everything.
board: board-1.yaml

scenes:
  - title: Just a position
    say: Six cars on the grid.
    mark: [start left 2]

  - title: A jump
    task: Get Red over the ramp.
    hint: Look at its number.
    then: That took speed 4.
    cars: {red: woods left 3, blue: woods left 1}
    animals: {elephant: 1, zèbre: gone}
    players:
      - {name: Zoë, cars: [red], power: tricky, hand: ["blue 2, red 4", "blue 2, red 3"]}
      - {name: Ben, cars: [blue]}
    moves:
      - play: blue 2, red 4
        reversed: true
        stops: {red: bank left 3, blue: woods left 3}
    expect:
      jumps: {red: 1}
      order: [red, blue]
      animals: {elephant: 2}

  - title: A jam
    say: Green skips Black, and is stuck.
    board: board-1.yaml
    squeeze: true
    cars: {green: bridge middle 1, black: bridge middle 2, yellow: meadow right 1}
    players:
      - {name: Zoë, cars: [black, yellow]}
      - {name: Ben, cars: [green], power: strategic}
    moves:
      - play: black 6, green 4, wild 1
        by: Ben
        skip: black
        wilds: [yellow]
        stops: {yellow: [meadow right 2]}
    expect:
      cars: {yellow: meadow right 2}
      cannot: {green: bank middle 1}
      lost: {green: 4}

  - title: An auction
    say: Zoë buys two cars.
    players: [{name: Zoë}, {name: Ben}]
    lots: [{car: red, power: tricky}, {car: blue, power: cunning}, {car: green}]
    before:
      - bids: {Zoë: red 5}
      - bids: {Zoë: "blue 6, green 4", Ben: pass}
    moves:
      - bids: {Zoë: "blue 6, green 4", Ben: green 5}
      - bids: {}
      - bids: {}
      - bids: {}
      - keep: [cunning]
    expect:
      owners: {green: Ben}
      prices: {green: 5}
      powers: {Zoë: cunning}

  - title: A bet, and the end
    say: The last line is crossed.
    betting: odds
    cars: {red: bank left 3, blue: bank left 1}
    finished: []
    players:
      - {name: Zoë, cars: [red], paid: 4, bets: [red, blue]}
      - {name: Ben, cars: [blue], paid: 2}
    moves:
      - play: red 1
      - bets: {Zoë: blue, Ben: red}
      - {play: "blue 9, red 9", by: Ben}
    expect:
      cars: {red: finish}
      bet_pays: {Zoë: [2, 0, 0]}
      money: {Zoë: 13, Ben: 10}
