format: 1
name: Python's Coil
about: A spiral through the jungle to an island in the lake, with ramps and animals.

road:
  - {name: start, straight: 2}
  - {name: clearing, straight: 5}
  - {name: gorge, straight: 3, lanes: [middle]}
  - {name: ruins, straight: 4, stretch: 1}
  - {name: vines, straight: 2, lanes: [left, middle], stagger: [left]}
  - {name: rim, bend: right, lanes: [left, middle], spaces: [3, 4], radius: 3}
  - {name: ledge, straight: 1, lanes: [left, middle], stretch: 1}
  - {name: falls, bend: right, lanes: [left, middle], spaces: [3, 4], radius: 3}
  - {name: wallow, straight: 4, stretch: 1}
  - {name: logs, straight: 3, lanes: [middle]}
  - {name: thicket, straight: 4, stretch: 1}
  - {name: roots, straight: 2, lanes: [left, middle], stagger: [left], stretch: 1}
  - {name: tail, hairpin: right, lanes: [left, middle], spaces: [4, 5], radius: 2}
  - {name: reeds, straight: 3, lanes: [left, middle]}
  - {name: jetty, straight: 3}
  - {name: causeway, straight: 3, lanes: [middle], stretch: 1}
  - {name: island, straight: 2, stretch: 1}

grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]
bet_lines: [ruins 1, wallow 1, thicket]

ramps:
  - {takeoff: clearing left 5, landing: ruins left 1, speed: 5}
  - {takeoff: wallow left 4, landing: thicket left 1, speed: 4}
  - {takeoff: jetty right 3, landing: island right 1, speed: 6}

animals:
  - name: elephant
    spaces:
      - {space: clearing middle 3, through: clearing right 4}
      - {space: wallow middle 2, through: wallow right 3}
  - name: python
    spaces:
      - {space: ruins right 3, through: ruins right 4}
      - {space: thicket right 2, through: thicket right 3}
      - {space: jetty left 1, through: jetty left 2}

scenery:
  ground: grass
  patches:
    - {kind: scrub, at: [2, 7], size: [9, 6]}
    - {kind: scrub, at: [39, 14], size: [8, 7]}
    - {kind: scrub, at: [39, 0], size: [8, 6]}
    - {kind: water, at: [18, 3], size: [4.5, 12]}
    - {kind: water, at: [22, 13], size: [5, 11]}
    - {kind: water, at: [25.5, 7.5], size: [20, 6.5]}
  props:
    - {kind: boat, at: [32.5, 8]}
    - {kind: rock, at: [7.5, 10]}
    - {kind: bush, at: [2, 5.5]}
