# A circuit run anticlockwise over open water: one long jaw, then three teeth.
format: 1
name: Crocodile Smile
about: A winding causeway round the flooded delta, with ramps and animals.
loop: true

road:
  # The jaw: room to pass, then a reed bed that splits the road.
  - {name: start, straight: 2}
  - {name: levee, straight: 5}
  - {name: reeds, straight: 2, lanes: [left, right], spaces: [3, 3], stretch: auto}
  - {name: wallow, straight: 3}
  - {name: chin, bend: left, lanes: [middle, right], spaces: [2, 3], radius: 2}
  - {name: cheek, straight: 2, lanes: [middle, right]}
  # The teeth, with a pinch between each and the next.
  - {name: molar, hairpin: left, lanes: [middle, right], spaces: [5, 6], radius: 3}
  - {name: gap, hairpin: right, lanes: [middle], spaces: [4], radius: 2}
  - {name: fang, hairpin: left, lanes: [middle, right], spaces: [5, 6], radius: 3}
  - {name: gum, hairpin: right, lanes: [middle, right], spaces: [4, 5]}
  - {name: tusk, bend: left, lanes: [middle, right], spaces: [3, 4], radius: 3}
  - {name: bank, straight: 2, spaces: [3, 3, 3], stretch: 1}
  # Single file down the jetty, and a short sprint home.
  - {name: snout, bend: left, lanes: [middle, right], spaces: [2, 3], radius: 2}
  - {name: jetty, straight: 2, lanes: [middle], spaces: [3], stretch: 1}
  - {name: lip, bend: left, lanes: [middle, right], spaces: [2, 3], radius: 2}
  - {name: home, straight: 2}

grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]

bet_lines: [wallow, gap, bank]

# From tooth to tooth, over the pinches.
ramps:
  - {takeoff: molar right 5, landing: fang right 2, speed: 6}
  - {takeoff: fang right 5, landing: tusk right 3, speed: 5}

# A slalom: the elephant sends cars to the right, and the crocodile sends them back.
animals:
  - name: elephant
    spaces:
      - {space: levee left 3, through: levee middle 4}
      - {space: bank left 1, through: bank middle 2}
  - name: crocodile
    spaces:
      - {space: wallow right 1, through: wallow right 2}
      - {space: home left 1, through: home left 2}

scenery:
  ground: grass
  patches:
    # The flood covers the whole picture, and the islands lie on top of it.
    - {kind: water, at: [20, 7.5], size: [60, 24]}
    - {kind: scrub, at: [8, 7.5], size: [8, 5]}
    - {kind: scrub, at: [33.7, 7.5], size: [4, 4.5]}
    - {kind: scrub, at: [0, 0], size: [7, 5]}
    - {kind: scrub, at: [40, 15], size: [7, 5]}
  props:
    - {kind: palm, at: [6.5, 8]}
    - {kind: hut, at: [9.5, 8]}
    - {kind: boat, at: [22, 8]}
    - {kind: palm, at: [33.5, 8.5]}
