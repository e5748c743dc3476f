format: 1
title: Ramps
about: When a car may jump, and what a jump costs. On Aloha Sands.
board: aloha-sands

scenes:
  - title: A jump is one step
    rules: [W2]
    answers:
      - How do ramps work?
      - How many spaces does a jump cost?
      - Can I stop on a ramp?
      - Do I keep moving after I land?
      - Does the ramp count as a space?
      - Do I lose the rest of my move after a jump?
      - Can I end my move in mid-air?
    say: A ramp's number is the speed that it needs. This one needs 4, and Red has 4.
    cars: {red: start left 3, blue: pier middle 2}
    mark: [promenade left 1, quay left 1]
    moves:
      - play: red 4
        stops: {red: cove-in right 1}
    expect:
      jumps: {red: 1}
      cars: {red: cove-in right 1}
    then: >-
      One step to the take-off, one for the jump, and two to drive on with. The ramp itself is no
      space. (rule W2)

  - title: Too slow
    rules: [W1]
    answers:
      - What does the number on a ramp mean? How fast must I be?
      - What if my speed is too low to jump?
      - Can I jump if I start my turn on the take-off?
    say: Orange is on the take-off, and the landing is clear. But it has 4, and the ramp needs 5.
    cars: {orange: beach left 2, red: beach left 1}
    mark: [dunes left 1]
    moves:
      - play: orange 4
        stops: {orange: dunes middle 1}
    expect:
      cannot: {orange: dunes left 1}
      jumps: {orange: 0}
    then: A car that cannot jump carries on by road, with all its movement.

  - title: Nowhere to land
    rules: [W1]
    answers:
      - Can I jump if another car is on the landing space?
      - What if the other side of the ramp is blocked?
      - A car is parked on the space after the ramp. Can I still jump?
    say: Red has 6, which is plenty for a 5 ramp. But Yellow is parked where it would come down.
    cars: {red: beach left 1, orange: beach right 1, yellow: dunes left 1}
    moves:
      - play: red 6
        stops: {red: dunes middle 2}
    expect:
      cannot: {red: dunes left 1}
      jumps: {red: 0}
    then: >-
      The landing space must be empty. Park on one, and that ramp is shut to everyone behind you.

  - title: Clear the landing
    rules: [W1, R2]
    answers:
      - Can I jump if the car on the landing moves away first?
    task: Get Red over the 5 ramp. Remember that a card is played from the top down.
    cars: {red: beach left 1, yellow: dunes left 1}
    players:
      - {name: You, cars: [red], hand: ["red 6, yellow 4", "yellow 6, red 4", "yellow 6, red 5"]}
      - {name: Ann, cars: [yellow]}
    moves:
      - play: yellow 6, red 5
    expect:
      jumps: {red: 1}
    hint: Red needs the speed, and Yellow must have gone.
    then: Yellow moved first and freed the landing, and Red's 5 was just enough.

  - title: No movement left
    rules: [W1]
    answers:
      - Can I jump with no movement left?
      - If I end my move exactly on the take-off, do I jump, or wait for the next turn?
      - Can I jump if I reach the ramp with my last step?
    say: Red has the speed for the 5 ramp. But the take-off is exactly five steps away.
    cars: {red: descent middle 2}
    mark: [beach left 2]
    moves:
      - play: red 5
        stops: {red: beach left 2}
    expect:
      cannot: {red: dunes left 1}
      cars: {red: beach left 2}
    then: A jump costs a step, and Red has none. It can jump from here on a later card of 5 or more.

  - title: The printed speed counts
    rules: [W4, W1]
    answers:
      - Can I jump with only one move left?
      - Does a ramp need the number on the card, or the movement remaining?
    say: Now Red starts one space nearer. It will reach the take-off with a single step in hand.
    cars: {red: surf middle 1}
    mark: [beach left 2, dunes left 1]
    moves:
      - play: red 5
        stops: {red: dunes left 1}
    expect:
      jumps: {red: 1}
    then: >-
      One step is enough. A ramp looks at the number printed on the card, not at the movement that
      is left. (rule W4)

  - title: A bonus is not speed
    rules: [W4, P1]
    answers:
      - Does the extra step from Aggressive or Determined count towards a ramp's speed?
    say: You are Aggressive, so Red gets five steps from this 4. Will that do for the 5 ramp?
    cars: {red: beach left 1}
    players:
      - {name: You, cars: [red], power: aggressive}
      - {name: Ann}
    moves:
      - play: red 4
        stops: {red: dunes middle 1}
    expect:
      cannot: {red: dunes left 1}
      jumps: {red: 0}
    then: No. A power adds steps, but the card still says 4. (rule W4)

  - title: Two ramps
    rules: [W2]
    answers:
      - Can I jump twice, or more than one ramp, in the same turn?
    task: Fly Red over both of these ramps with one card.
    cars: {red: beach left 1, blue: lagoon middle 2}
    players:
      - {name: You, cars: [red], hand: [red 5, "red 6, blue 4", "blue 6, red 4"]}
      - {name: Ann, cars: [blue]}
    mark: [dunes left 1, village left 1]
    moves:
      - play: red 6, blue 4
    expect:
      jumps: {red: 2}
    hint: Check the number on each ramp.
    then: >-
      Two jumps, a step each. A car may take every ramp that it has the speed and the steps for.
      (rule W2)

  - title: Passing a ramp up
    rules: [W3]
    answers:
      - Do I have to jump, or is it optional?
      - Who decides whether an opponent's car jumps?
      - Can I make an opponent's car skip the ramp?
      - Does a betting line count if I jump over it?
      - Can I stop the leader from jumping?
    say: Blue could jump on this 6. But it is your card, so you steer, and Blue is Ann's car.
    cars: {red: boardwalk middle 2, blue: beach left 1}
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: blue 6
        stops: {blue: boardwalk middle 1}
    expect:
      jumps: {blue: 0}
      lost: {blue: 4}
    then: >-
      Jumping is a choice, and whoever steers makes it. You chose the queue behind Red. (rule W3)

  - title: The only way on
    rules: [W3, R5]
    answers:
      - Am I forced to jump when the road is blocked?
    say: This time Blue is already on the take-off, and Red has the road shut.
    cars: {red: boardwalk middle 1, blue: beach left 2}
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: blue 5
    expect:
      cannot: {blue: beach left 2}
      jumps: {blue: 1}
    then: >-
      A car must keep moving if it can. When the jump is the only step open, it has to jump. (rule
      W3)

  - title: A wild can jump
    rules: [W4]
    answers:
      - Can I use a wild to jump a ramp?
      - Can I jump over other cars?
    say: Red is not on this card at all. But the wild says 5, and so does the ramp.
    cars: {red: beach left 1, blue: boardwalk middle 1}
    mark: [dunes left 1]
    moves:
      - play: wild 5
        wilds: [red]
    expect:
      jumps: {red: 1}
    then: A wild's number is a speed like any other. Cars below a ramp are not in its way. (rule W4)
