# Format 1, frozen: every later version must read this file as it stands. It uses every key.
format: 1
name: Côte d'Essai
about: A lap that tries everything.
loop: true
heading: east

road:
  - {name: start, straight: 2}
  - {name: meadow, straight: 4, stagger: [middle]}
  - {name: orchard, straight: 3, spaces: [3, [1, 2, 2, 1], 4], curved: true}
  - {name: east, hairpin: right, lanes: [middle, right], spaces: [4, 5], radius: 3}
  - {name: woods, straight: 4, stretch: auto}
  - {name: bridge, straight: 2, lanes: [middle], stretch: 1}
  - {name: bank, straight: 3}
  - {name: mill, bend: right, spaces: [1, 2, 3]}
  - {name: lane, straight: 1, lanes: [left, middle], stretch: auto}
  - {name: last bend, bend: right, spaces: [1, 2, 3]}
  - {name: home, straight: 1}

large_spaces:
  - {space: meadow middle 5, through: orchard middle 1}

grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]
bet_lines: [meadow 3, woods left 1, bank]

ramps:
  - {takeoff: woods left 4, landing: bank left 1, speed: 4}

animals:
  - name: elephant
    spaces:
      - {space: woods middle 2, through: woods right 3}
      - {space: bank middle 2, through: bank right 3, line: bank 2}
  - name: zèbre
    spaces:
      - {space: meadow left 2}

scenery:
  ground: sand
  patches:
    - {kind: water, at: [16, 7], size: [12, 4.5]}
  props:
    - {kind: palm, at: [8, 8]}
