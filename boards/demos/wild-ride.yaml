format: 1
title: The expansion
about: What Wild Ride adds, for people who know Downforce.
board: aloha-sands

scenes:
  - title: A jump
    answers:
      - What is new? What does the Wild Ride expansion add?
      - How is this different from Downforce?
    say: There are two new tracks. Aloha Sands has ramps. This one needs a 4, and Red has a 4.
    cars: {red: start left 3, blue: pier middle 2}
    moves:
      - play: red 4
        stops: {red: cove-in right 1}
    expect:
      jumps: {red: 1}
      cars: {red: cove-in right 1}
    then: The whole jump is one step, and Red drives on. Jumping is a choice, if the road is open.

  - title: Too slow
    say: Orange is on the take-off. But this ramp needs a 5, and the card says 4.
    cars: {orange: beach left 2}
    moves:
      - play: orange 4
        stops: {orange: dunes middle 1}
    expect:
      cannot: {orange: dunes left 1}
    then: So Orange goes by road. Only the number on the card counts for a ramp.

  - title: A blocked landing
    say: Red has a 6, which is plenty. But Yellow is parked on the landing.
    cars: {red: beach left 1, yellow: dunes left 1}
    moves:
      - play: red 6
        stops: {red: dunes middle 2}
    expect:
      cannot: {red: dunes left 1}
    then: The landing must be empty. Park there, and the ramp is shut to everyone behind you.

  - title: Two ramps in a move
    say: Red has the same 6, and now both ramps are clear. Blue is far ahead.
    cars: {red: beach left 1, blue: lagoon middle 2}
    moves:
      - play: red 6
    expect:
      jumps: {red: 2}
    then: Two jumps, at a step each, and Red is past Blue and the whole lagoon.

  - title: An animal in the way
    say: Savanna Stretch has animals, which block like cars. Yellow is a rival's, so steer it at the elephant.
    board: savanna-stretch
    cars: {yellow: reeds right 2, red: start left 3}
    players: [{name: You, cars: [red]}, {name: Rival, cars: [yellow]}]
    animals: {antelope: 3, python: 2}
    moves:
      - play: yellow 5
        stops: {yellow: grove right 1}
    expect:
      stuck: {yellow: elephant}
    then: Stuck behind the elephant, Yellow loses four of its five steps.

  - title: It moves on after the turn
    say: The elephant moves when any car crosses its line. Blue goes first, and then Yellow.
    board: savanna-stretch
    cars: {blue: grove left 2, yellow: grove right 1}
    animals: {antelope: 3, python: 2}
    moves:
      - play: blue 2, yellow 2
    expect:
      lost: {yellow: 2}
      animals: {elephant: 2}
    then: >-
      The elephant waits until the card is done, too late for Yellow. Then it walks to its next free
      space, or off the board.
