format: 1
title: Learn to play
about: The whole game, from the first bid to the last million. Start here.
board: aloha-sands

scenes:
  - title: Six cars, one race
    answers:
      - How do you play? What is the goal of the game?
      - How do you play Wild Ride, or Downforce?
    say: >-
      You hold a secret hand of cards. With them you buy cars and drive them, and on the way you
      bet. The richest player wins.
    tip: Cars go by their letters. K is Black, and * is a wild.
    players:
      - name: You
        hand:
          - red 6, yellow 4, black 2
          - blue 6, wild 4, red 2, wild 1
          - green 5
          - black 6, orange 4, wild 2, green 1
          - orange 6, red 4, yellow 2
          - yellow 6, green 4, blue 2, black 1
      - {name: Ann}

  - title: First, the auction
    say: >-
      Each car is sold in turn. Bid in secret with a card: its speed for that car is your bid, in
      millions.
    players: [{name: You}, {name: Ann}, {name: Ben}]
    lots: [{car: blue, power: cunning}]
    moves:
      - bids: {You: "yellow 6, black 4, blue 2", Ann: "blue 6, green 4, orange 2"}
    expect:
      owners: {blue: Ann}
      prices: {blue: 6}
    then: >-
      Ann gets Blue, a power and a Blue 8, and pays at the end. Bid cards are kept, and everyone
      gets a car.

  - title: Buy a car
    task: >-
      You want Red. Ann will bid $2M: beat her as cheaply as you can.
    tip: The hand column adds up your speed for each car. Arrows pick, and Enter bids.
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
    hint: Only the Red line counts.
    then: Red is yours for $4M.

  - title: One card a turn
    say: >-
      A card moves every car on it, from the top down. Each step goes straight or diagonally ahead,
      to an empty space.
    tip: Above is the running order, with how far each car trails. z shows a close-up.
    cars: {red: start right 3, yellow: start left 3, black: start right 2}
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [yellow, black]}
    moves:
      - play: red 6, yellow 4, black 2
        stops: {red: cove-in middle 1, yellow: pier middle 3, black: promenade middle 1}
    expect:
      order: [red, yellow, black]
    then: Here is the twist. You steer every car on your card, your rivals' too.

  - title: The long way round
    task: Red and Blue are level, with 4 each. Steer so that Red ends ahead.
    tip: >-
      Each # is a place to stop. The list says what it gains.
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
    then: >-
      The inside of a bend is shorter. With brisk steering, a game picks such stops for you, and
      asks when more is at stake.

  - title: Blocking
    say: Red is parked in a single lane. What a good moment to play Blue's 6.
    cars: {red: lagoon middle 1, blue: lagoon-in middle 1}
    players: *two
    moves:
      - play: blue 6, red 4
    expect:
      lost: {blue: 5}
    then: A car must move as far as it can, and loses what it cannot use.

  - title: Wilds
    say: A wild moves any car that is not on the card. You will give this one to Red.
    cars: {red: lagoon middle 1, blue: lagoon middle 2}
    players: *two
    moves:
      - {play: "blue 6, wild 4", wilds: [red]}
    expect:
      cars: {red: lagoon middle 5}
    then: Blue cleared the road first. The order of the lines matters.

  - title: Bets
    say: When a betting line is first crossed, everyone secretly names any car, for free.
    cars: {red: cove-out middle 1, blue: cliffs middle 1}
    players: *two
    moves:
      - play: blue 4, red 2
      - bets: {You: blue, Ann: blue}
    expect:
      bet_pays: {You: [9, 6, 3]}
    then: >-
      Your bet on Blue pays $9M if it wins, $6M for second and $3M for third. Later bets pay less.

  - title: Ramps
    task: >-
      A jump takes the ramp's number or more on the card, and an empty landing. Get Red over the 5
      ramp.
    tip: The small r is where Red would stop. Pick a card, and d drives it.
    cars: {red: beach left 1, blue: boardwalk middle 1}
    players:
      - {name: You, cars: [red], hand: ["blue 6, red 4", red 5]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: red 5
    expect:
      jumps: {red: 1}
    then: The whole jump is one step. So much for Blue's block.

  - title: Animals
    say: The other board has animals, which block like cars. Watch Red cross the elephant's line.
    board: savanna-stretch
    cars: {red: grove left 2, blue: grove right 1}
    animals: {antelope: 3, python: 2}
    players: *two
    moves:
      - play: red 6, blue 4
    expect:
      lost: {blue: 4}
      animals: {elephant: 2}
    then: That sends the elephant down the road, but only when the turn ends. Too late for Blue.

  - title: Powers
    say: You keep one power, which bends one rule. Tricky may play a card bottom first.
    cars: {red: lagoon middle 1, blue: lagoon middle 2}
    players:
      - {name: You, cars: [red], power: tricky}
      - {name: Ann, cars: [blue]}
    moves:
      - {play: "red 6, blue 4", reversed: true}
    expect:
      lost: {red: 0}
    then: Red had its full 6. Each power is explained as it is sold.

  - title: The money
    say: Places pay $12M, 9, 6, 4, 2 and nothing. Add your bets, and take off what your cars cost.
    tip: In a game, t shows the money so far.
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
    say: That is the whole game. Friends pass the keyboard, or at a party hold their cards on phones.
    tip: >-
      In a game the whole track shows, with the news beside your hand; r replays it. ? explains the
      rule in hand.
    players: [{name: You}, {name: Ann}]
