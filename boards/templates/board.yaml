# A board for wildride. Keep `wildride board show FILE --watch` open while you change it,
# and add --names to see what each space is called.
format: 1
name: My Board
about: A short lap of the pond.

# A loop must end where it began. Cut this line for a race from one point to another.
loop: true

# The pieces, as a driver meets them. Each has the lanes left, middle and right unless it lists
# fewer. A bend or a hairpin lists the spaces in each lane, from the inside out.
road:
  - {name: start, straight: 2}
  - {name: meadow, straight: 6, stagger: [middle]}
  - {name: east, hairpin: right, lanes: [middle, right], spaces: [4, 5], radius: 3}
  - {name: woods, straight: 4}
  - {name: bridge, straight: 2, lanes: [middle]}
  # `stretch` lengthens the picture and adds no spaces. `auto` takes what closes the loop.
  - {name: bank, straight: 3, stretch: auto}
  - {name: west, hairpin: right, lanes: [middle, right], spaces: [4, 5], radius: 3}
  - {name: home, straight: 1, stretch: auto}

# A space is named by its piece, its lane and its number in that lane. The pole comes first.
grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]

# Up to three. 'meadow 5' is the end of that piece's fifth row, and 'bank' is the piece's end.
bet_lines: [meadow 5, woods 1, bank]

# A car may jump if its speed on the card is at least the ramp's.
ramps:
  - {takeoff: woods left 4, landing: bank left 1, speed: 4}

# An animal blocks its space, and moves on to the next once a car has passed it.
# `through` makes one large space of everything between two corners.
animals:
  - name: elephant
    spaces:
      - {space: woods middle 2, through: woods right 3}
      - {space: bank middle 2, through: bank right 3}

# Only for show. Places are in units from the top left: a lane is 1 wide, and a row 2 long.
scenery:
  ground: grass
  patches:
    - {kind: water, at: [16, 7], size: [12, 4]}
  props:
    - {kind: acacia, at: [8, 8]}
    - {kind: bush, at: [24, 7]}
