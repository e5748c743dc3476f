format: 1
name: Aloha Sands
about: A lap of the lagoon, with ramps to jump.
loop: true

road:
  - {name: start, straight: 2}
  - {name: promenade, straight: 3, stagger: [middle]}
  - {name: cove-in, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: cove, hairpin: left, lanes: [middle], spaces: [4], radius: 2}
  - {name: cove-out, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: cliffs, straight: 3}
  - {name: lighthouse, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: descent, straight: 2, lanes: [left, middle], stretch: 1}
  - {name: surf, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: beach, straight: 2}
  - {name: boardwalk, straight: 3, lanes: [middle]}
  - {name: dunes, straight: 2}
  - {name: lagoon-in, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: lagoon, hairpin: left, lanes: [middle, right], spaces: [4, 5], radius: 2}
  - {name: lagoon-out, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: village, straight: 3, stagger: [middle]}
  - {name: harbour, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: bridge, straight: 2, lanes: [middle], stretch: 1}
  - {name: last-bend, bend: right, spaces: [1, 2, 3]}
  - {name: home, straight: 1, stretch: 1}

grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]
bet_lines: [cliffs 2, dunes 1]

ramps:
  - {takeoff: promenade left 3, landing: cliffs left 1, speed: 6}
  - {takeoff: beach left 2, landing: dunes left 1, speed: 4}
  - {takeoff: dunes left 2, landing: village left 1, speed: 5}

scenery:
  ground: sand
  patches:
    - {kind: water, at: [24, 1], size: [6, 11]}
    - {kind: water, at: [16, 14], size: [6, 11]}
    - {kind: water, at: [28, 15], size: [8, 5]}
    - {kind: water, at: [20, 19.5], size: [70, 10]}
    - {kind: water, at: [3, 7.5], size: [14, 4]}
  props:
    - {kind: palm, at: [29.5, 7]}
    - {kind: palm, at: [33, 9]}
    - {kind: hut, at: [33, 6]}
    - {kind: palm, at: [11, 6]}
    - {kind: boat, at: [6.5, 7]}
    - {kind: parasol, at: [26, 10]}
