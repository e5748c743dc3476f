format: 1
title: Animals
about: How animals block the road, and when and where they move. On Savanna Stretch.
board: savanna-stretch

scenes:
  - title: An animal blocks
    rules: [W5]
    answers:
      - What do the animals do?
      - Can I drive through an animal, hit it or land on it?
      - Where do the animals start?
      - Does an animal count as a car?
    say: >-
      The elephant fills one large space, and is in the way just as a car would be. Yellow has
      driven right up behind it.
    cars: {yellow: grove right 1}
    animals: {antelope: 3, python: 2}
    moves:
      - play: yellow 5
    expect:
      cannot: {yellow: grove middle 2}
      lost: {yellow: 5}
    then: The elephant's space is the only one ahead of Yellow, so the whole 5 is lost. (rule W5)

  - title: An animal and a car
    rules: [W5, R4]
    answers:
      - Can I get round an animal, or squeeze between an animal and a car?
    say: >-
      Orange is in the middle lane, from where it could slip round the elephant. But Blue is there.
    cars: {orange: grove middle 1, blue: grove left 2, yellow: grove right 1}
    animals: {antelope: 3, python: 2}
    moves:
      - play: orange 4
    expect:
      lost: {orange: 4}
    then: Between them, the elephant and Blue close the whole road. (rule W5)

  - title: Only when the turn ends
    rules: [W6]
    answers:
      - "When does an animal move: at once, or at the end of the turn?"
      - What makes an animal move?
      - Does an animal move before the next car on the card?
      - I crossed its line. Does the animal move now, or later?
    say: >-
      Each animal has a line in its colour. On this card Blue crosses the elephant's, and then it
      is Yellow's go.
    cars: {blue: grove left 2, yellow: grove right 1}
    animals: {antelope: 3, python: 2}
    mark: [gully middle 1]
    moves:
      - play: blue 4, yellow 2
    expect:
      lost: {yellow: 2}
      animals: {elephant: 2}
    then: >-
      Crossing the line sends the elephant to its next space, but only once the card is finished.
      That was too late for Yellow. (rule W6)

  - title: The space it leaves
    rules: [W8]
    answers:
      - Can I drive on an empty animal space?
      - Does a large space count as one move or two?
      - Can I stop where an animal used to be, or will go next?
      - How many moves does it take to cross a large space?
    say: With the elephant gone, its space is an ordinary one, however large it looks.
    cars: {yellow: grove right 1}
    animals: {antelope: 3, elephant: 2, python: 2}
    mark: [grove middle 2]
    moves:
      - play: yellow 2
    expect:
      cars: {yellow: gully middle 1}
    then: One step in, and one step out. It is the quickest way through the grove. (rule W8)

  - title: Shift the elephant
    rules: [W6]
    answers:
      - How do I make an animal move out of the way? Can any car trigger it?
    task: You have two turns, and Ann has one in between. Get Yellow to the starred space.
    cars: {yellow: grove right 1, blue: grove left 2, black: reeds right 1}
    animals: {antelope: 3, python: 2}
    players:
      - {name: You, cars: [yellow], hand: ["blue 6", "yellow 4"]}
      - {name: Ann, cars: [blue, black]}
    mark: [gully middle 3]
    moves:
      - play: blue 6
      - {play: black 1, by: Ann}
      - play: yellow 4
    expect:
      cars: {yellow: gully middle 3}
    hint: Which car can reach the elephant's line?
    then: >-
      Any car will do to move an animal, even a rival's. Then the road is open for your next card.

  - title: Let it stand
    rules: [W6]
    answers:
      - Does an animal move if I stop beside it, short of its line?
    task: Two rivals are stuck, and that suits you. Move Red, but leave the elephant where it is.
    cars: {red: grove left 1, yellow: grove right 1, orange: grove middle 1}
    animals: {antelope: 3, python: 2}
    players:
      - {name: You, cars: [red], hand: ["red 2", "red 4", "red 6"]}
      - {name: Ann, cars: [yellow, orange]}
    moves:
      - play: red 2
    expect:
      animals: {elephant: 1}
    hint: Alongside is not past.
    then: >-
      Red is level with the elephant but short of its line, and the road is shut behind you. (rule
      W6)

  - title: Into the pocket
    rules: [R5, W5]
    answers:
      - Can I drive an opponent into a dead end on purpose?
    task: Blue is Ann's, and you must give it 6. Use the antelope to make it lose five of them.
    cars: {blue: start left 3, red: start right 2}
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: blue 6
        stops: {blue: plain left 1}
    expect:
      lost: {blue: 5}
    hint: Look for a space with no way out.
    then: Steering a rival into a dead end is perfectly legal, and animals leave plenty of them.

  - title: A taken space is passed over
    rules: [W7]
    answers:
      - Where does an animal go if a car is on its next space?
      - Can an animal land on my car?
      - Would an animal end up on top of a car?
    say: Red will cross the antelope's line, and stop on the very space where it would go next.
    cars: {red: plain right 1}
    mark: [plain middle 4]
    moves:
      - play: red 3
        stops: {red: plain middle 4}
    expect:
      animals: {antelope: 3}
    then: >-
      An animal goes to the next of its spaces that is empty. The antelope leaps on to its third.
      (rule W7)

  - title: Leaving the board
    rules: [W7]
    answers:
      - What happens to an animal after its last space? Does it come back?
      - What if all of an animal's spaces are occupied?
    say: The python is on the last of its spaces, and Red is about to cross its line.
    cars: {red: last-bend right 1}
    animals: {antelope: gone, elephant: gone, python: 3}
    moves:
      - play: red 3
        stops: {red: home right 1}
    expect:
      animals: {python: gone}
    then: >-
      From its last space an animal leaves for good. So does one whose later spaces are all taken.
      (rule W7)

  - title: Once in a turn
    rules: [W6]
    answers:
      - Does an animal move twice if two cars cross its line?
    say: Red and Blue will both cross the antelope's line on this card.
    cars: {red: plain right 1, blue: start middle 3}
    moves:
      - play: red 6, blue 4
        stops: {blue: plain left 4}
    expect:
      animals: {antelope: 2}
    then: >-
      However many cars cross, an animal moves once. Only the line beside the space where it stands
      counts, so Red passed the next one for nothing. (rule W6)
