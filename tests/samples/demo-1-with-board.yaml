format: 1
title: Sent by a friend
board_file:
  format: 1
  name: The funnel
  road:
    - {name: start, straight: 2}
    - {name: wide, straight: 4}
    - {name: home, straight: 6}
  grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]
  animals:
    - name: rhino
      spaces:
        - {space: wide right 3, through: wide middle 3}

scenes:
  - title: Set a trap
    rules: [W5]
    answers:
      - Can I park a rival behind an animal?
    task: Trap Blue behind the rhino, and keep Red in the lead.
    tip: Press z to see the whole track.
    close_up: true
    cars: {red: wide left 1, blue: start right 2}
    moves:
      - play: blue 4, red 2
        stops: {blue: wide right 2, red: wide left 3}
    expect:
      stuck: {blue: rhino}
      position: {red: 1}
