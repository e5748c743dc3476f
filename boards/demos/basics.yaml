format: 1
title: Driving
about: Cards, steering, blocking, wilds and the finish.
board: aloha-sands

scenes:
  - title: One card, several cars
    rules: [R2, R3]
    answers:
      - Do I have to move every car on the card?
      - Who moves my opponents' cars, the owner or the player of the card?
      - Can I pass my turn, or play two cards?
      - Can I skip my turn, or discard a card without playing it?
      - Must I play a card even if it only helps my opponents?
    say: >-
      On your turn you play one card. Each line is a car and its speed, and you move them all, from
      the top down.
    tip: K is Black.
    cars: {black: start right 3, blue: start left 3, green: start right 2}
    moves:
      - play: black 6, blue 4, green 2
        stops: {black: cove-in middle 1, blue: pier middle 3, green: promenade middle 1}
    expect:
      cars: {black: cove-in middle 1, blue: pier middle 3, green: promenade middle 1}
    then: Only Black is yours, but you steered all three. That is the heart of the game. (rule R2)

  - title: Always forwards
    rules: [R3]
    answers:
      - Can a car move sideways, backwards or diagonally?
      - Does changing lanes cost extra?
      - How do I overtake?
      - Can I move to the space beside me, in the next lane?
      - Which spaces count as ahead, or adjacent?
      - How does passing another car work?
      - Can a car go diagonally?
      - Can I reverse my car?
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
    rules: [R3, R5]
    answers:
      - Can I drive an opponent's car badly on purpose, the long way round?
      - Must I take the shortest route?
      - How are spaces counted in a bend?
      - How do bends work? Is the inside shorter than the outside?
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
    rules: [R4, R5]
    answers:
      - What happens if a car is blocked and cannot move its full number?
      - Can I move through another car, push it or share its space?
      - Is leftover movement saved for later?
      - Can two cars be on the same space?
      - Can I jump over the car in front of me?
      - Can I play a card for a car that is stuck and cannot move?
      - Am I allowed to block the road on purpose?
      - Can I pass through my own cars?
    say: >-
      The road round the lagoon is one lane wide, and Red is parked in it. Here comes Blue, with 6.
    cars: {red: lagoon middle 2, blue: lagoon-in middle 1}
    moves:
      - play: blue 6
    expect:
      lost: {blue: 4}
    then: >-
      A car must use all the movement that it can, and loses the rest. Play a rival's 6 when it is
      stuck. (rule R5)

  - title: No squeezing
    rules: [R4]
    answers:
      - Can I move diagonally between two cars?
      - Can I fit through the gap where two cars touch at a corner?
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
    rules: [R2]
    answers:
      - What order do the cars on a card move in? Can I choose?
      - Can I split a move, and finish it after another car has moved?
      - Must I move the colours in order, from the top of the card?
      - Can I move my own car first, when it is lower on the card?
      - Can I do half of one car's move, and the rest later?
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
    rules: [R6]
    answers:
      - Can a wild move a colour that is already on the card?
      - What does the wild mean? Can I use it for my own car?
      - What if every colour is on the card already?
      - Can a wild move an opponent's car?
    task: A wild moves any car whose colour is not on the card. Get Red to the starred space.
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
    rules: [R7, E2]
    answers:
      - How much money does each place pay?
      - How is the final score worked out?
      - How do you win the game?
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
      Places pay $12M, 9, 6, 4, 2 and nothing. Add bets, and take off prices. With your cars home,
      you play no more cards. (rule E2)

  - title: No braking
    rules: [R5]
    answers:
      - Do I have to move the full number of spaces?
      - Can I stop early, or move fewer spaces than the card says?
      - Can I choose not to move a car, and stay where I am?
      - If there is a way round a jam, must I take it?
      - Must I use all my movement?
      - The card says 6, but I only want to go 3. Can I?
    say: Red would like to stop on the star, where it would shut the road. But the card says 5.
    cars: {red: beach middle 1, blue: beach right 1}
    mark: [boardwalk middle 2]
    moves:
      - play: red 5
        stops: {red: dunes middle 1}
    expect:
      cannot: {red: boardwalk middle 2}
    then: A car never stops by choice. While it has a step and somewhere to go, it goes. (rule R5)

  - title: Two wilds
    rules: [R6]
    answers:
      - Can both wilds move the same car twice?
    say: This card has two wilds, and you would like both for Red.
    cars: {red: beach middle 1, blue: dunes middle 2, green: beach right 1}
    moves:
      - play: blue 6, wild 4, yellow 2, wild 1
        wilds: [red, green]
    expect:
      cars: {red: boardwalk middle 3}
    then: >-
      Each wild must name a different car, and neither may name one that is printed on the card. So
      the 1 had to go to Green. (rule R6)

  - title: Wasting a wild
    rules: [R6]
    answers:
      - Do I have to use the wild, or can I skip it?
      - Can I pick a blocked car for a wild?
    say: Red is on this card, so the wild must go to a rival. Blue is stuck, and Green is not.
    cars: {red: lagoon middle 2, blue: lagoon middle 1, green: village middle 1}
    moves:
      - play: wild 4, red 2
        wilds: [blue]
    expect:
      lost: {blue: 4}
    then: A wild cannot be left unused, but it may name a car that has nowhere to go. (rule R6)

  - title: The squeeze house rule
    rules: [V4]
    answers:
      - What house rules and variants are there?
      - Can we play without powers?
    say: Some tables let a car through a corner. Here is the same gap, with squeeze turned on.
    squeeze: true
    cars: {red: beach middle 1, blue: beach middle 2, green: beach left 1, yellow: beach right 1}
    mark: [beach left 2, beach right 2]
    moves:
      - play: red 3
    expect:
      lost: {red: 0}
    then: Now an empty space is all that a step needs. Agree on it before you start. (rule V4)

  - title: Your hand
    rules: [S2, S3]
    answers:
      - How many cards is each player dealt?
      - Do I draw a new card after my turn?
      - How does it work with two players?
      - Can others see my hand?
      - Can I show or trade my cards?
      - What happens to the cards left over from the deal?
      - How many people can play?
    say: >-
      The whole deck is dealt, and nobody draws again. But two players each get a pile of 21, and
      draw back up to 7. (rules S2, S3)
    players:
      - name: You
        hand: ["red 6, yellow 4, black 2", "blue 6, wild 4, red 2, wild 1", "green 5"]
      - {name: Ann}
