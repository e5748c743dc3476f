format: 1
name: Aloha Sands
about: A lap of the lagoon, with ramps to jump.
loop: true

road:
  # East along the top, and round the cove.
  - {name: start, straight: 3}
  - {name: promenade, straight: 1}
  - {name: pier, straight: 3, lanes: [middle, right]}
  - {name: quay, straight: 1, stretch: 1}
  - {name: cove-in, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: cove, hairpin: left, lanes: [middle, right], spaces: [3, 4]}
  - {name: cove-out, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: cliffs, straight: 2}
  - {name: lighthouse, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: descent, straight: 2, lanes: [left, middle], stretch: 1}
  - {name: surf, bend: right, lanes: [left, middle], spaces: [3, 4], radius: 2}
  # West along the shore. The boardwalk, the lagoon and the bridge are one lane wide.
  - {name: beach, straight: 2}
  - {name: boardwalk, straight: 3, lanes: [middle]}
  - {name: dunes, straight: 2}
  - {name: lagoon-in, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: lagoon, hairpin: left, lanes: [middle], spaces: [5], radius: 2}
  - {name: lagoon-out, bend: right, lanes: [middle, right], spaces: [1, 2]}
  - {name: village, straight: 3, stagger: [middle]}
  - {name: harbour, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: bridge, straight: 2, lanes: [middle], stretch: 1}
  - {name: last-bend, bend: right, spaces: [1, 2, 3]}

# The middle lane is left open, so that no car starts boxed in.
grid: [start right 3, start left 3, start right 2, start left 2, start right 1, start left 1]
bet_lines: [cliffs 2, dunes 1]

ramps:
  # Every car but the pole's can reach this one, which makes up for moving later.
  - {takeoff: promenade left 1, landing: quay left 1, speed: 4}
  # These two jump pinches, and a 6 can take both in one move.
  - {takeoff: beach left 2, landing: dunes left 1, speed: 5}
  - {takeoff: dunes left 2, landing: village left 1, speed: 6}

scenery:
  ground: sand
  patches:
    - {kind: water, at: [27, 1], size: [4, 10]}
    - {kind: water, at: [22, -0.5], size: [20, 5.5]}
    - {kind: water, at: [16, 14], size: [6, 11]}
    - {kind: water, at: [28, 15], size: [8, 5]}
    - {kind: water, at: [20, 19.5], size: [70, 10]}
    - {kind: water, at: [3, 7.5], size: [14, 4]}
  props:
    - {kind: palm, at: [33.5, 9]}
    - {kind: hut, at: [33, 6]}
    - {kind: palm, at: [11, 6]}
    - {kind: palm, at: [21, 6.5]}
    - {kind: boat, at: [6.5, 7]}
    - {kind: parasol, at: [22.5, 9]}
