format: 1
title: Betting
about: When bets are made, what they pay, and why you might back a rival.
board: aloha-sands

scenes:
  - title: The first car over the line
    rules: [B1, B2]
    answers:
      - "When do we bet: at once, or after the card is finished?"
      - Does a bet cost money? Do I have to bet?
      - Are bets secret? Does everyone bet?
      - Is betting free, or do I pay for it?
      - Do I tell the others my bet?
      - Do I still bet if my car has finished, or is behind?
      - Must a car cross the betting line, or only reach it?
      - What are the betting lines for?
    say: >-
      When a betting line is first crossed, the card is finished. Then everyone secretly names a
      car. It costs nothing.
    cars: {red: cliffs middle 1, blue: cove-out middle 1, green: cove middle 2}
    moves:
      - play: red 4, blue 2
      - bets: {You: red, Rival: blue}
    expect:
      bet_pays: {You: [9, 6, 3]}
    then: >-
      You name Red. This first bet pays $9M if it wins, $6M for second and $3M for third. (rules B1,
      B2)

  - title: Later bets pay less
    rules: [B2, B3]
    answers:
      - How much does each bet pay, and for second or third place?
      - Can I bet on the same car twice?
      - How many betting lines are there?
      - Why are there only two bets on one track?
    say: By the second line the race is easier to call, and Blue has taken the lead.
    cars: {red: beach middle 2, blue: boardwalk middle 2, green: beach left 1}
    players:
      - {name: You, cars: [red], bets: [red]}
      - {name: Ann, cars: [blue, green], bets: [blue]}
    moves:
      - play: blue 4, red 2
      - bets: {You: blue, Ann: blue}
    expect:
      bet_pays: {You: [6, 4, 2]}
    then: >-
      Name any car, even the same one. This bet pays $6M, 4 or 2. Savanna Stretch's third pays $3M,
      2 or 1. (rules B2, B3)

  - title: Bet on what you know
    rules: [B1]
    answers:
      - Can I bet on my own car?
    task: Red leads over the last line. Look at your hand, then bet and drive to earn all you can.
    board: savanna-stretch
    cars: {red: lookout left 3, green: lookout middle 2}
    animals: {antelope: gone, elephant: gone, python: gone}
    players:
      - {name: You, cars: [green], paid: 4}
      - {name: Ann, cars: [red], paid: 4}
    moves:
      - {play: red 2, by: Ann, stops: {red: descent left 2}}
      - bets: {You: green, Ann: red}
      - {play: green 8, stops: {green: finish}}
      - {play: red 8, by: Ann}
    expect:
      money: {You: 11}
    hint: Green is eight steps from home.
    then: The track said Red, but your hand said Green. Nobody else could see that 8.

  - title: Lose the race, win the game
    rules: [B1, E2]
    answers:
      - Can I bet on someone else's car?
      - Can I win the game without winning the race?
    say: You own Red, but you bet on Blue both times. So you are glad to wave it through.
    cars: {red: bridge middle 2, blue: last-bend right 1}
    players:
      - {name: You, cars: [red], paid: 2, bets: [blue, blue]}
      - {name: Ann, cars: [blue], paid: 6, bets: [red, blue]}
    moves:
      - play: blue 6, red 4
    expect:
      order: [blue, red]
      money: {You: 22, Ann: 18}
    then: >-
      Two good bets are worth more than first prize. It is the richest player who wins. (rule E2)

  - title: Odds betting
    rules: [V2]
    answers:
      - How does odds betting work?
      - Which car is in front when two are level, side by side?
      - Who leads when two cars are level?
    task: >-
      In this variant a bet is multiplied by the car's position when you make it. Place the bet that
      could pay the most.
    betting: odds
    cars:
      {red: cliffs middle 2, blue: cliffs left 1, green: cove-out middle 1, yellow: cove middle 2}
    players:
      - {name: You, cars: [green], hand: [yellow 5]}
      - {name: Ann, cars: [red, blue, yellow]}
    moves:
      - {play: red 2, by: Ann}
      - bets: {You: yellow, Ann: red}
    expect:
      bet_pays: {You: [12, 8, 4]}
    hint: Outsiders pay more.
    then: Yellow lies 4th, so it pays four times 3, 2 or 1. Now it only has to get there. (rule V2)

  - title: One bet for each line
    rules: [B1]
    answers:
      - Do we bet again when another car crosses the line?
      - Can I change my bet later?
    say: Red crossed this line some turns ago, and everyone bet then. Now Blue gets there.
    cars: {blue: cliffs middle 1, red: surf middle 2}
    players:
      - {name: You, cars: [blue], bets: [red]}
      - {name: Ann, cars: [red], bets: [red]}
    moves:
      - play: blue 3
    expect:
      bet_pays: {You: [9, 6, 3]}
    then: >-
      Nothing happens. Only the first car over a line brings a bet, and no bet can be changed. (rule
      B1)

  - title: Two lines in one turn
    rules: [B1]
    answers:
      - What if a car crosses two betting lines in one turn?
    say: You are Unpredictable, and give Red the wild too. That takes it over two betting lines.
    board: savanna-stretch
    cars: {red: flats middle 1, blue: gully middle 2}
    animals: {antelope: gone, elephant: gone, python: gone}
    players:
      - {name: You, cars: [red], power: unpredictable}
      - {name: Ann, cars: [blue]}
    moves:
      - {play: "red 6, wild 4, blue 2", wilds: [red]}
      - bets: {You: red, Ann: red}
      - bets: {You: red, Ann: blue}
    expect:
      bet_pays: {You: [6, 4, 2]}
    then: The card is finished first. Then everyone makes both bets, one after the other. (rule B1)
