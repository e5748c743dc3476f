format: 1
name: Savanna Stretch
about: Point to point across the plain, with animals in the road.

road:
  - {name: start, straight: 2}
  - {name: plain, straight: 5}
  - {name: kopje, hairpin: right, lanes: [left, middle], spaces: [4, 5], radius: 2}
  - {name: reeds, straight: 2, stagger: [left], lanes: [left, middle]}
  - {name: grove, straight: 3}
  - {name: gully, hairpin: left, lanes: [middle], spaces: [4], radius: 2}
  - {name: flats, straight: 3}
  - {name: ford, straight: 1, lanes: [middle]}
  - {name: marsh, straight: 2, stagger: [right], lanes: [middle, right]}
  - {name: herd, straight: 2}
  - {name: foot, bend: left, spaces: [1, 2, 3]}
  - {name: climb, straight: 2, lanes: [middle], stretch: 1}
  - {name: crest, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: ridge, straight: 4, stretch: 1}
  - {name: lookout, bend: right, lanes: [left, middle], spaces: [2, 3], radius: 2}
  - {name: descent, straight: 2, lanes: [left, middle], stretch: 1}
  - {name: last-bend, bend: right, spaces: [1, 2, 3]}
  - {name: shore, straight: 2, stagger: [right], lanes: [middle, right]}
  - {name: home, straight: 2}

grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]
bet_lines: [grove 3, foot, lookout]

animals:
  - name: antelope
    spaces:
      - {space: plain left 4, through: plain middle 4}
      - {space: flats middle 2, through: flats right 2}
      - {space: ridge left 4, through: ridge middle 4}
  - name: elephant
    spaces:
      - {space: grove middle 1, through: grove right 2}
      - {space: herd left 1, through: herd middle 2}
      - {space: ridge middle 1, through: ridge right 2}
  - name: python
    spaces:
      - {space: reeds left 1, through: reeds left 2}
      - {space: marsh right 1, through: marsh right 2}
      - {space: shore right 1, through: shore right 2}

scenery:
  ground: grass
  patches:
    - {kind: water, at: [30.5, 7.5], size: [9, 4.5]}
    - {kind: scrub, at: [20.5, 6], size: [5, 12]}
    - {kind: scrub, at: [3, 12], size: [9, 7]}
  props:
    - {kind: acacia, at: [21, 3]}
    - {kind: acacia, at: [20.5, 9]}
    - {kind: acacia, at: [14.5, 5]}
    - {kind: rock, at: [5, 10]}
    - {kind: bush, at: [26, 9]}
