format: 1
title: Powers
about: All six. Each car is sold with one, and each player keeps one for all their cars.
board: aloha-sands

scenes:
  - title: Aggressive
    rules: [P1]
    answers:
      - Which power gives one extra space for the top line?
      - Does Aggressive work with a wild, or a lower line?
    say: When the top line of your card is a car of yours, that car may take one more step.
    cars: {red: beach middle 1, blue: beach right 1}
    players:
      - {name: You, cars: [red], power: aggressive}
      - {name: Ann, cars: [blue]}
    mark: [dunes middle 1]
    moves:
      - play: red 4, blue 2
        stops: {red: dunes middle 1}
    expect:
      cars: {red: dunes middle 1}
    then: >-
      Five steps from a 4. Like every power but Cunning, it works only on cards that you play. (rule
      P1)

  - title: Cunning
    rules: [P2]
    answers:
      - Who moves my car on another player's turn if I am Cunning?
      - Which power lets me always control my own car?
    task: Ann plays this card, but you are Cunning, so you steer Red. Take it over the ramp.
    cars: {red: beach left 1, blue: boardwalk middle 1}
    players:
      - {name: You, cars: [red], power: cunning}
      - {name: Ann, cars: [blue]}
    moves:
      - {play: "red 5, blue 1", by: Ann}
    expect:
      jumps: {red: 1}
    then: >-
      Ann would have parked you behind Blue. Nobody else ever steers a Cunning player's cars. (rule
      P2)

  - title: Determined
    rules: [P3]
    answers:
      - Which power gives two extra spaces on straights, the rectangular spaces?
    say: >-
      If your car spends its whole speed on straights, it may take two more steps, on straights too.
    cars: {red: beach middle 1}
    players: &determined
      - {name: You, cars: [red], power: determined}
      - {name: Ann}
    mark: [dunes middle 2]
    moves:
      - play: red 4
        stops: {red: dunes middle 2}
    expect:
      cars: {red: dunes middle 2}
    then: >-
      Six steps from a 4. Bends have striped kerbs, and straights have none. (rule P3)

  - title: Determined, on a bend
    rules: [P3]
    answers:
      - Does Determined work in a bend?
    say: The same card, but now Red's first step is onto the last space of a bend.
    cars: {red: surf middle 2}
    players: *determined
    mark: [surf middle 3]
    moves:
      - play: red 4
        stops: {red: boardwalk middle 1}
    expect:
      cannot: {red: boardwalk middle 3}
    then: A single space of a bend, and there is no bonus.

  - title: Strategic
    rules: [P4]
    answers:
      - Can I skip a colour on the card?
      - Can Strategic skip a wild?
      - Can I skip one line of my card?
    task: You may skip one coloured line of your card; p picks which. Put Red ahead of Blue.
    cars: {red: beach right 1, blue: beach middle 1}
    players:
      - {name: You, cars: [red], power: strategic}
      - {name: Ann, cars: [blue]}
    moves:
      - {play: "blue 6, red 4", skip: blue}
    expect:
      order: [red, blue]
    hint: Use your power when you play the card.
    then: Blue never moved. Strategic turns a rival's best cards into yours. (rule P4)

  - title: Tricky
    rules: [P5]
    answers:
      - Can I play a card in reverse order, from the bottom up?
    task: You may play a card from the bottom up; p turns it over. Let Red use all of its 6.
    cars: {red: lagoon middle 1, green: lagoon middle 2}
    players:
      - {name: You, cars: [red], power: tricky}
      - {name: Ann, cars: [green]}
    moves:
      - {play: "red 6, green 4", reversed: true}
    expect:
      lost: {red: 0}
    hint: Use your power when you play the card.
    then: The small numbers clear the road, and the big one comes through last. (rule P5)

  - title: Unpredictable
    rules: [P6]
    answers:
      - Which power lets a wild move any car, or the same car twice?
      - Can Unpredictable use a wild for a colour that is on the card?
    task: Your wilds may move any car, even one that is on the card. Get Red home in this turn.
    cars: {red: lagoon-out right 1, blue: lagoon middle 5}
    players:
      - {name: You, cars: [red], power: unpredictable}
      - {name: Ann, cars: [blue]}
    moves:
      - {play: "red 6, wild 4", wilds: [red]}
    expect:
      cars: {red: finish}
    hint: Red can go twice.
    then: A 6 and a 4 for one car. Anyone else would have had to give that wild to Blue. (rule P6)

  - title: Only on your own cards
    rules: [P1]
    answers:
      - Does my power work on other players' turns?
      - Do I have to use my power? How often can I use it?
    say: You are Aggressive, and Red is the top line. But this time it is Ann who plays the card.
    cars: {red: beach middle 1, blue: beach right 1}
    players:
      - {name: You, cars: [red], power: aggressive}
      - {name: Ann, cars: [blue]}
    mark: [dunes middle 1]
    moves:
      - {play: "red 4, blue 2", by: Ann}
    expect:
      cannot: {red: dunes middle 1}
    then: >-
      No extra step. Cunning apart, a power works only on your turn. It may be used on every turn,
      and never has to be. (rule P1)
