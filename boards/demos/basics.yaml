format: 1
title: Driving
about: Cards, steering, blocking, wilds and the finish.
board: aloha-sands

scenes:
  - title: One card, several cars
    say: >-
      On your turn you play one card. Each line is a car and its speed, and you move them all, from
      the top down. K is Black.
    cars: {black: start right 3, blue: start left 3, green: start right 2}
    moves:
      - play: black 6, blue 4, green 2
        stops: {black: cove-in middle 1, blue: pier middle 3, green: promenade middle 1}
    expect:
      cars: {black: cove-in middle 1, blue: pier middle 3, green: promenade middle 1}
    then: Only Black is yours, but you steered all three. That is the heart of the game. (rule R2)

  - title: Always forwards
    say: A step goes to an empty space that touches yours, straight or diagonally ahead.
    cars: {red: start middle 1, blue: start middle 2}
    mark: [start left 2, start right 2]
    moves:
      - play: red 3
        stops: {red: promenade middle 1}
    expect:
      cars: {red: promenade middle 1}
    then: >-
      Red swerves round Blue at no extra cost. But a car never steps sideways, or back. (rule R3)

  - title: The inside line
    task: Red and Blue are level, and have 4 each. Steer them so that Red comes out ahead.
    cars: {red: cliffs middle 2, blue: cliffs left 2}
    moves:
      - play: blue 4, red 4
        stops: {blue: descent left 1, red: descent middle 2}
    expect:
      order: [red, blue]
    hint: The outside of a bend has more spaces.
    then: Take the inside yourself, and send your rivals the long way round.

  - title: Blocked
    say: >-
      The road round the lagoon is one lane wide, and Red is parked in it. Here comes Blue, with 6.
    cars: {red: lagoon middle 2, blue: lagoon-in middle 1}
    moves:
      - play: blue 6
    expect:
      lost: {blue: 4}
    then: >-
      A car must use all the movement that it can, and loses the rest. The best time to play a
      rival's 6 is when it is stuck. (rule R5)

  - title: No squeezing
    say: The starred spaces are empty, and diagonally ahead of Red. But each gap is only a corner.
    cars: {red: beach middle 1, blue: beach middle 2, green: beach left 1, yellow: beach right 1}
    mark: [beach left 2, beach right 2]
    moves:
      - play: red 4
    expect:
      cannot: {red: beach right 2}
      lost: {red: 4}
    then: A car cannot slip between two others that meet at a corner. Red is boxed in.

  - title: Top to bottom
    task: Red is stuck behind Green. Pick the card that gets Red to the starred space.
    cars: {red: lagoon middle 1, green: lagoon middle 2}
    players:
      - {name: You, cars: [red], hand: ["red 6, green 4", "green 6, red 4", red 5]}
      - {name: Ann, cars: [green]}
    mark: [lagoon middle 5]
    moves:
      - play: green 6, red 4
    expect:
      cars: {red: lagoon middle 5}
    hint: Each line is finished before the next begins.
    then: Green had to go first. A 4 on an open road beats a 6 in a queue. (rule R2)

  - title: Wilds
    task: A wild, *, moves any car whose colour is not on the card. Get Red to the starred space.
    cars: {red: beach middle 1, blue: dunes right 1, green: dunes middle 2}
    players:
      - {name: You, cars: [red], hand: ["wild 4, red 2", "wild 4, blue 2"]}
      - {name: Ann, cars: [blue, green]}
    mark: [boardwalk middle 3]
    moves:
      - play: wild 4, blue 2
        wilds: [red]
    expect:
      cars: {red: boardwalk middle 3}
    hint: Red needs the wild.
    then: >-
      The card without Red on it was the better one for Red. Two wilds must move different cars.
      (rule R6)

  - title: The finish
    say: Crossing the line takes one step, and spare steps do not matter. First over is first home.
    cars: {red: bridge middle 2, blue: last-bend left 2}
    players:
      - {name: You, cars: [red], paid: 4}
      - {name: Ann, cars: [blue], paid: 2}
    moves:
      - play: red 6, blue 4
        stops: {red: finish, blue: finish}
    expect:
      order: [red, blue]
      money: {You: 8, Ann: 7}
    then: >-
      Places pay $12M, 9, 6, 4, 2 and nothing. Add your bets, and take off what your cars cost. Once
      they are all home, you play no more cards. (rule E2)
