format: 1
title: Learn to play
about: The whole game, from the first bid to the last million. Start here.
board: aloha-sands

scenes:
  - title: Six cars, one race
    answers:
      - How do you play? What is the goal of the game?
    say: >-
      You are dealt a secret hand of cards like these. With them you buy cars and drive them, and on
      the way you bet. The richest player wins, who need not own the fastest car.
    players:
      - name: You
        hand: ["red 6, yellow 4, black 2", "blue 6, wild 4, red 2, wild 1", green 5]
      - {name: Ann}

  - title: First, the auction
    say: >-
      Each car is sold in turn. You bid in secret with a card from your hand: its speed for that car
      is your bid, in millions.
    players: [{name: You}, {name: Ann}, {name: Ben}]
    lots: [{car: blue, power: cunning}]
    moves:
      - bids: {You: "yellow 6, black 4, blue 2", Ann: "blue 6, green 4, orange 2"}
    expect:
      owners: {blue: Ann}
      prices: {blue: 6}
    then: >-
      Ann gets Blue, a power, and a card that moves Blue 8. She pays at the end, and you both keep
      your cards. Everyone gets at least one car.

  - title: Buy a car
    task: >-
      Your hand is full of Red, so buy it. Ann will bid $2M: beat her as cheaply as you can. Pick a
      card with the arrows, then press Enter.
    players:
      - name: You
        hand:
          - red 6, yellow 4, black 2
          - orange 6, red 4, yellow 2
          - orange 6, blue 4, wild 2, red 1
      - {name: Ann}
      - {name: Ben}
    lots: [{car: red, power: tricky}]
    moves:
      - bids: {You: "orange 6, red 4, yellow 2", Ann: "green 6, orange 4, red 2"}
    expect:
      owners: {red: You}
      prices: {red: 4}
    hint: Only the R line counts.
    then: Red is yours for $4M. When the auction is over, the owner of the foremost car starts.

  - title: One card a turn
    say: >-
      A card moves every car on it, from the top down, each by its number. A step goes straight or
      diagonally ahead, to an empty space.
    cars: {red: start right 3, yellow: start left 3, black: start right 2}
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [yellow, black]}
    moves:
      - play: red 6, yellow 4, black 2
        stops: {red: cove-in middle 1, yellow: pier middle 3, black: promenade middle 1}
    expect:
      order: [red, yellow, black]
    then: Here is the twist. You steer every car on your card, your rivals' too. (K is Black.)

  - title: The long way round
    task: >-
      Red and Blue are level, and have 4 each. Choose where each stops, so that Red ends up ahead.
    cars: {red: descent middle 2, blue: descent left 2}
    players: &two
      - {name: You, cars: [red]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: blue 4, red 4
        stops: {blue: surf left 4, red: beach middle 1}
    expect:
      order: [red, blue]
    hint: Send Blue round the outside.
    then: The inside of a bend is shorter. Keep it for yourself.

  - title: Blocking
    say: >-
      Red is parked in a single lane. What a good moment to be rid of your card with Blue's 6 on it.
    cars: {red: lagoon middle 1, blue: lagoon-in middle 1}
    players: *two
    moves:
      - play: blue 6, red 4
    expect:
      lost: {blue: 5}
    then: >-
      A car must move as far as it can, and loses what it cannot use. Blue lost all but one of its
      6.

  - title: Wilds
    task: A wild, *, moves any car that is not on the card. Get Red to the starred space.
    cars: {red: lagoon middle 1, blue: lagoon middle 2, green: dunes middle 1}
    players:
      - {name: You, cars: [red], hand: ["red 6, blue 4", "blue 6, wild 4"]}
      - {name: Ann, cars: [blue, green]}
    mark: [lagoon middle 5]
    moves:
      - {play: "blue 6, wild 4", wilds: [red]}
    expect:
      cars: {red: lagoon middle 5}
    hint: Move Blue first, then give Red the wild.
    then: Blue cleared the road, and the wild took Red through. The order of the lines matters.

  - title: Bets
    say: >-
      When the first car crosses a betting line, everyone secretly names a car. Any car, for free.
    cars: {red: cove-out middle 1, blue: cliffs middle 1}
    players: *two
    moves:
      - play: blue 4, red 2
      - bets: {You: blue, Ann: blue}
    expect:
      bet_pays: {You: [9, 6, 3]}
    then: >-
      You back Blue. That pays $9M if it wins, $6M for second and $3M for third. Later bets pay
      less.

  - title: Ramps
    task: >-
      To jump, a car needs the ramp's number or more on the card, a step to spare, and an empty
      landing. Get Red over the 5 ramp.
    cars: {red: beach left 1, blue: boardwalk middle 1}
    players:
      - {name: You, cars: [red], hand: ["blue 6, red 4", red 5]}
      - {name: Ann, cars: [blue]}
    mark: [dunes left 1]
    moves:
      - play: red 5
    expect:
      jumps: {red: 1}
    then: The whole jump is one step, and the car drives on with the rest. So much for Blue's block.

  - title: Animals
    say: >-
      The other board has animals instead. They block like cars. Watch Red cross the line
      beside the elephant.
    board: savanna-stretch
    cars: {red: grove left 2, blue: grove right 1}
    animals: {antelope: 3, python: 2}
    players: *two
    moves:
      - play: red 6, blue 4
    expect:
      lost: {blue: 4}
      animals: {elephant: 2}
    then: That sends it further down the road, but only when the turn ends. Too late for Blue.

  - title: Powers
    say: >-
      You keep one power, which bends one rule. Yours is Tricky, so you may play a card bottom
      first.
    cars: {red: lagoon middle 1, blue: lagoon middle 2}
    players:
      - {name: You, cars: [red], power: tricky}
      - {name: Ann, cars: [blue], power: cunning}
    moves:
      - {play: "red 6, blue 4", reversed: true}
    expect:
      lost: {red: 0}
    then: >-
      Blue moved aside, and Red had its full 6. There are six powers, each explained as it is sold.

  - title: The money
    say: Places pay $12M, 9, 6, 4, 2 and nothing. Add your bets, and take off what your cars cost.
    cars: {red: bridge middle 2, blue: last-bend right 1}
    players:
      - {name: You, cars: [red], paid: 4, bets: [blue, blue]}
      - {name: Ann, cars: [blue], paid: 6, bets: [blue, red]}
    moves:
      - play: blue 6, red 4
    expect:
      money: {You: 20, Ann: 19}
    then: >-
      Ann won the race, but you won the game. It ends when every owned car is home, or the cards run
      out.

  - title: You are ready
    say: >-
      In a game the highlight starts on a sensible choice, so Enter will do while you learn. Press w
      to ask why a car cannot go somewhere, and ? for the rule in hand.
    players: [{name: You}, {name: Ann}]
