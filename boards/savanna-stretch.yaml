format: 1
name: Savanna Stretch
about: Point to point across the plain, with animals in the road.

road:
  # Down the west side. The gully, the ford and the climb are one lane wide.
  - {name: start, straight: 3}
  - {name: plain, straight: 4}
  - {name: kopje, hairpin: right, lanes: [left, middle], spaces: [5, 6], radius: 2}
  - {name: reeds, straight: 2, stagger: [middle], lanes: [middle, right]}
  - {name: grove, straight: 3}
  - {name: gully, hairpin: left, lanes: [middle], spaces: [4], radius: 2}
  - {name: flats, straight: 3}
  - {name: marsh, straight: 2, stagger: [middle], lanes: [middle, right]}
  - {name: ford, straight: 1, lanes: [middle]}
  - {name: herd, straight: 2}
  - {name: foot, bend: left, spaces: [1, 2, 3]}
  - {name: climb, straight: 2, lanes: [middle], stretch: 1}
  # Round the waterhole.
  - {name: crest, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: ridge, straight: 4, stretch: 1}
  - {name: lookout, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: descent, straight: 2, lanes: [left, middle], stretch: 1}
  - {name: last-bend, bend: right, spaces: [1, 2, 3]}
  - {name: shore, straight: 2, stagger: [middle], lanes: [middle, right]}
  - {name: home, straight: 2}

# The middle lane is left open, so that no car starts boxed in.
grid: [start left 3, start right 3, start left 2, start right 2, start left 1, start right 1]
bet_lines: [flats 1, foot, lookout]

# Most of these spaces leave a pocket behind them, where a rival can be steered to waste a move.
# They slow the leader most, and that is what keeps the grid fair.
animals:
  - name: antelope
    spaces:
      - {space: plain left 2, through: plain middle 2}
      # So near the first that a car sometimes gets there before it, and is leapt.
      - {space: plain middle 4, through: plain right 4}
      - {space: flats middle 2, through: flats right 2}
      - {space: ridge left 4, through: ridge middle 4}
  - name: elephant
    spaces:
      - {space: grove middle 2, through: grove right 3}
      - {space: herd left 1, through: herd middle 2}
      - {space: ridge middle 1, through: ridge right 2}
  - name: python
    spaces:
      - {space: reeds middle 1, through: reeds middle 2}
      - {space: marsh middle 1, through: marsh middle 2}
      - {space: shore middle 1, through: shore middle 2}

scenery:
  ground: grass
  patches:
    - {kind: water, at: [30.5, 7.5], size: [9, 4.5]}
    - {kind: scrub, at: [20.5, 6], size: [5, 12]}
    - {kind: scrub, at: [3, 12], size: [9, 7]}
  props:
    - {kind: acacia, at: [20.5, 2]}
    - {kind: acacia, at: [20.5, 8]}
    - {kind: bush, at: [14.5, 5]}
    - {kind: rock, at: [5, 10]}
    - {kind: bush, at: [26, 9]}
