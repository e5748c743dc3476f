format: 1
title: The auction
about: Bidding with cards, breaking ties, and how everyone ends up with a car.
board: aloha-sands

scenes:
  - title: A card is a bid
    rules: [A1, A2, A4]
    answers:
      - How does bidding work?
      - Do I lose the card that I bid with, or get it back?
      - Can I bid with the same card again?
      - Can I pass in the auction?
      - Do I have to bid?
      - How does the auction work? Are bids shown together?
      - In what order are the cars sold?
      - How much is my card worth as a bid?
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
    rules: [A4, E2]
    answers:
      - How much do I pay for a car, and when?
      - Do I start with any money? Do losing bidders pay?
      - Do I pay now, or at the end?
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
    rules: [A4]
    answers:
      - Who gets the car if two players bid the same amount?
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
    rules: [A3]
    answers:
      - Can I bid with a wild?
      - What can I bid if I have no card with that colour?
      - Can I still bid if I do not have any of that colour?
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
    rules: [A5, A7]
    answers:
      - How many cars can one player own? Can I buy them all?
      - Can a player end up with no car?
      - Is there a limit on cars?
      - What if I do not win any auction?
      - Can I have two or three cars?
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
    rules: [A6]
    answers:
      - What if nobody bids on a car, and everyone passes?
      - Am I forced to buy a car?
    say: >-
      Nobody wanted Red. The other five are sold and you have no car, so Red comes up again. This
      time you cannot pass.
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

  - title: One power each
    rules: [A7]
    answers:
      - If I buy two cars, do I keep both powers?
      - Does my power work for all my cars?
      - I won two powers. Can I use both, or swap later?
      - How do I get a power?
    say: You have bought two cars, and so two powers, Tricky and Aggressive. The auction is over.
    players: *table
    lots: &lots
      - {car: red, power: tricky}
      - {car: green, power: cunning}
      - {car: blue, power: aggressive}
      - {car: orange, power: determined}
      - {car: black, power: strategic}
      - {car: yellow, power: unpredictable}
    before:
      - bids: {You: red 5}
      - bids: {Ben: green 5}
      - bids: {You: blue 5}
      - bids: {Ann: orange 5}
      - bids: {}
      - bids: {}
    moves:
      - keep: [aggressive]
    expect:
      powers: {You: aggressive}
    then: You keep one, and it works for both your cars. The other is out of the game. (rule A7)

  - title: Who goes first
    rules: [R1, S4]
    answers:
      - Who takes the first turn? What is the turn order?
      - What is the speed 8 card, and who gets it?
      - Which way does play go, clockwise? Who starts?
      - Who has the first move?
      - Who starts if the car on pole is unowned?
    say: >-
      Black is on pole, but nobody bought it. Blue is next on the grid, and is Ben's. He plays the
      speed-8 card that came with it.
    players: *table
    lots: *lots
    before:
      - bids: {You: red 5}
      - bids: {Ann: green 5}
      - bids: {Ben: blue 5}
      - bids: {}
      - bids: {}
      - bids: {}
    moves:
      - {play: blue 8, by: Ben}
    expect:
      position: {blue: 1}
    then: >-
      The owner of the foremost car starts, and play goes round in seat order. An 8 is played like
      any other card. (rules R1, S4)

  - title: A car with no owner
    rules: [S1, A6]
    answers:
      - Do unsold cars still race?
      - What if a car that nobody owns wins?
      - How are the cars placed on the starting grid?
      - How are the cars set up at the start? Who gets pole position?
      - Do all six cars race with fewer players?
      - Can I bet on a car that nobody owns?
    say: Nobody bought Yellow, but it is on your card.
    cars: {red: beach middle 1, yellow: beach right 1, blue: surf left 4}
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: yellow 4, red 2
    expect:
      order: [yellow, red]
    then: >-
      All six cars race. One with no owner moves, blocks, takes a place and can be bet on. Only its
      prize goes unpaid. (rules S1, A6)
