format: 1
title: The auction
about: Bidding with cards, breaking ties, and how everyone ends up with a car.
board: aloha-sands

scenes:
  - title: A card is a bid
    say: >-
      The cars are sold one at a time. Everyone secretly picks a card, or passes. Your bid, in $M,
      is that card's speed for the car on offer.
    players: &table [{name: You}, {name: Ann}, {name: Ben}]
    lots: [{car: red, power: tricky}]
    moves:
      - bids: {You: "red 6, yellow 4, black 2", Ann: "blue 6, red 4, black 2, yellow 1"}
    expect:
      owners: {red: You}
      prices: {red: 6}
    then: >-
      You get Red, its power and its speed-8 card, and owe $6M at the end. Everyone keeps the card
      that they bid with. (rules A2, A4)

  - title: Pay no more than you must
    task: Suppose that Ann will bid $2M for Green, and Ben will pass. Buy it as cheaply as you can.
    players:
      - name: You
        hand:
          - green 6, orange 4, red 2
          - blue 6, green 4, orange 2
          - red 6, blue 4, orange 2, green 1
      - {name: Ann}
      - {name: Ben}
    lots: [{car: green, power: cunning}]
    moves:
      - bids: {You: "blue 6, green 4, orange 2", Ann: "black 6, blue 4, green 2"}
    expect:
      owners: {green: You}
      prices: {green: 4}
    hint: Only Green's line counts.
    then: Every million that you bid comes off your final score, so a cheap car is a head start.

  - title: Ties
    task: Ann will bid $6M for Blue, with a card of four lines and no wilds. Win it all the same.
    players:
      - name: You
        hand:
          - blue 6, green 4, orange 2
          - blue 6, yellow 4, wild 2, green 1
          - blue 6, black 5, orange 4, yellow 3, green 2, red 1
      - {name: Ann}
      - {name: Ben}
    lots: [{car: blue, power: aggressive}]
    moves:
      - bids:
          You: blue 6, black 5, orange 4, yellow 3, green 2, red 1
          Ann: blue 6, red 4, black 2, yellow 1
    expect:
      owners: {blue: You}
    then: >-
      In a tie, more lines win. After that come fewer wilds, and last the earlier seat. (rule A4)

  - title: Bidding a wild
    say: There is no Orange anywhere in your hand. Then, and only then, you may bid a wild's speed.
    players:
      - {name: You, hand: [wild 5, "black 6, blue 4, green 2", red 5]}
      - {name: Ann}
      - {name: Ben}
    lots: [{car: orange, power: determined}]
    moves:
      - bids: {You: wild 5, Ben: "green 6, orange 4, red 2"}
    expect:
      owners: {orange: You}
      prices: {orange: 5}
    then: >-
      It is yours, but think twice. A hand with no Orange in it will not push that car far. (rule
      A3)

  - title: A car for everyone
    say: >-
      Five cars are sold, and you have none. So the last is kept for you, and nobody else may bid.
    players: *table
    lots:
      - {car: red, power: tricky}
      - {car: green, power: cunning}
      - {car: blue, power: aggressive}
      - {car: orange, power: determined}
      - {car: black, power: strategic}
      - {car: yellow, power: unpredictable}
    before:
      - bids: {Ann: red 5}
      - bids: {Ben: green 5}
      - bids: {Ann: blue 5}
      - bids: {Ben: orange 5}
      - bids: {Ann: black 5}
    moves:
      - bids: {You: "blue 6, red 4, black 2, yellow 1"}
    expect:
      owners: {yellow: You}
      prices: {yellow: 1}
    then: A bargain. Ann and Ben won several powers, and each must now keep just one. (rules A5, A7)

  - title: No bids
    say: >-
      Nobody wanted Red, so it was set aside. Now the other five are sold and you have no car, so
      Red comes up again. This time you cannot pass.
    players: *table
    lots:
      - {car: red, power: tricky}
      - {car: green, power: cunning}
      - {car: blue, power: aggressive}
      - {car: orange, power: determined}
      - {car: black, power: strategic}
      - {car: yellow, power: unpredictable}
    before:
      - bids: {}
      - bids: {Ben: green 5}
      - bids: {Ann: blue 5}
      - bids: {Ben: orange 5}
      - bids: {Ann: black 5}
      - bids: {Ben: yellow 5}
    moves:
      - bids: {You: "green 6, orange 4, red 2"}
    expect:
      owners: {red: You}
      prices: {red: 2}
    then: Had everyone owned a car already, Red would have raced with no owner at all. (rule A6)
