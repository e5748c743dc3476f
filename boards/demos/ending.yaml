format: 1
title: The end
about: Crossing the line, dropping out, running out of cards, and who wins.
board: aloha-sands

scenes:
  - title: First over the line
    rules: [R7]
    answers:
      - Do I need the exact number to cross the finish line?
      - Who wins if two cars finish on the same card?
      - How many laps is a race?
    task: Red and Blue can both finish on either card. See that Red wins.
    cars: {red: last-bend right 1, blue: last-bend middle 2}
    players:
      - {name: You, cars: [red], hand: ["blue 6, red 4", "red 2, blue 1"]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: red 2, blue 1
    expect:
      order: [red, blue]
    hint: Speed to spare counts for nothing.
    then: >-
      Places go in the order of crossing, not by how far a car would have gone. No exact count is
      needed. (rule R7)

  - title: A car that is home
    rules: [R2, R6]
    answers:
      - What if a car on my card has already finished?
      - Can a wild be used on a finished car?
      - Does a finished car stay on the board?
    say: Blue has won already, and it is the top line of your card.
    cars: {red: village middle 1, green: lagoon middle 4}
    finished: [blue]
    players:
      - {name: You, cars: [red]}
      - {name: Ann, cars: [blue, green]}
    moves:
      - play: blue 6, red 4, green 2
    expect:
      order: [blue, red, green]
    then: >-
      The card may still be played. A finished car is off the track, so its line is skipped, and no
      wild can name it. (rules R2, R6)

  - title: When your cars are home
    rules: [R8]
    answers:
      - Do I keep playing cards after my car has finished?
      - All my cars have finished. What do I do now?
    say: Red is your only car, and it finishes on the top line. You have another card left.
    cars: {red: last-bend right 1, blue: harbour middle 1}
    players:
      - {name: You, cars: [red], hand: ["red 6, blue 2", "blue 5"]}
      - {name: Ann, cars: [blue]}
    moves:
      - play: red 6, blue 2
      - {play: blue 1, by: Ann}
      - {play: blue 2, by: Ann}
    expect:
      cars: {red: finish}
    then: >-
      You finish the card, and then take no more turns. Ann plays on alone, and the cards in your
      hand are never used. (rule R8)

  - title: Out of cards
    rules: [R8]
    answers:
      - What happens when I run out of cards? Do we reshuffle?
    say: Your hand is empty, and Red is short of the line. Ann's last card has Red on it.
    cars: {red: last-bend right 1, blue: bridge middle 2}
    players:
      - {name: You, cars: [red], hand: [], paid: 2}
      - {name: Ann, cars: [blue], paid: 4}
    moves:
      - {play: "blue 6, red 4", by: Ann}
    expect:
      money: {You: 7, Ann: 8}
    then: >-
      With no cards you miss your turns, but other players' cards still move your cars. (rule R8)

  - title: A car that never finishes
    rules: [E1]
    answers:
      - When does the game end?
      - Do I get any money if my car does not finish?
      - Does a bet pay on a car that did not finish?
      - Can my score be negative?
      - What if the cards run out before the cars finish?
      - Does the race stop when the first car finishes?
    say: This is the last card in anyone's hand. It takes Red home, but not Blue.
    cars: {red: bridge middle 2, blue: harbour middle 1}
    players:
      - {name: You, cars: [red], paid: 4, bets: [blue, red]}
      - {name: Ann, cars: [blue], hand: [], paid: 2, bets: [blue, blue]}
    moves:
      - play: red 6, blue 2
    expect:
      money: {You: 14, Ann: -2}
    then: >-
      The race is over. Blue has no place, so no prize, and bets on it pay nothing. Ann still owes
      its price. (rule E1)

  - title: A tie
    rules: [E3]
    answers:
      - Who wins if two players have the same money at the end?
      - What if we tie on the final score?
    say: Your Red will win and Ann's Blue come second, but you paid $3M more.
    cars: {red: bridge middle 2, blue: last-bend left 2}
    players:
      - {name: You, cars: [red], paid: 5}
      - {name: Ann, cars: [blue], paid: 2}
    moves:
      - play: red 6, blue 4
    expect:
      money: {You: 7, Ann: 7}
    then: Between equal totals, the owner of the better-placed car wins. (rule E3)
