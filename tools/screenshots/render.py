"""A terminal's cells as a picture. Blocks and lines are drawn as shapes, so that they join up."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 10, 20
FONT_SIZE, BASELINE = 16, 15
INK, PAPER = "#d0d0d0", "#101216"

# Left, top, right and bottom, in eighths of a cell.
BLOCKS = {
    "▀": (0, 0, 8, 4),
    "▔": (0, 0, 8, 1),
    "▐": (4, 0, 8, 8),
    "▕": (7, 0, 8, 8),
    **{char: (0, 7 - eighths, 8, 8) for eighths, char in enumerate("▁▂▃▄▅▆▇█")},
    **{char: (0, 0, 1 + eighths, 8) for eighths, char in enumerate("▏▎▍▌▋▊▉")},
}
# The sides that a line reaches: north, east, south and west.
LINES = {"─": "ew", "│": "ns", "┌": "es", "┐": "sw", "└": "ne", "┘": "nw"}
LINES |= {"├": "nes", "┤": "nsw", "┬": "esw", "┴": "new", "┼": "nesw"}
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""By the corners that are filled, as bits from the top left."""
CORNERS = {"╭": (1, 1), "╮": (-1, 1), "╰": (1, -1), "╯": (-1, -1)}


def render(cells):
    """`cells` is rows of pyte's characters."""
    picture = Image.new("RGB", (len(cells[0]) * WIDTH, len(cells) * HEIGHT))
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            ink, paper = _colour(cell.fg, INK), _colour(cell.bg, PAPER)
            if cell.reverse:
                ink, paper = paper, ink
            tile = _tile(cell.data, ink, paper, cell.bold, cell.underscore)
            picture.paste(tile, (x * WIDTH, y * HEIGHT))
    return picture


def indexed(picture):
    """In its commonest colours, for a small file: only the edges of letters lose anything."""
    counts = sorted(picture.getcolors(picture.width * picture.height), reverse=True)
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for _, colour in counts[:255] for value in colour])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _colour(name, default):
    """pyte gives 256 colours and truecolor in hex, and the pictures use no others."""
    return default if name == "default" else f"#{name}"


@cache
def _font(bold):
    name = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
    try:
        return ImageFont.truetype(name, FONT_SIZE)
    except OSError:
        raise SystemExit(f"The pictures need the font {name}. Install DejaVu.") from None


@cache
def _tile(char, ink, paper, bold, underlined):
    tile = Image.new("RGB", (WIDTH, HEIGHT), paper)
    draw = ImageDraw.Draw(tile)
    x, y = WIDTH // 2, HEIGHT // 2
    if char in BLOCKS:
        sizes = (WIDTH, HEIGHT) * 2
        tile.paste(ink, [round(n * size / 8) for n, size in zip(BLOCKS[char], sizes, strict=True)])
    elif char.strip() and char in QUADRANTS:
        for bit in (bit for bit in range(4) if QUADRANTS.index(char) >> bit & 1):
            left, top = bit % 2 * x, bit // 2 * y
            tile.paste(ink, (left, top, left + x, top + y))
    elif char in LINES:
        ends = {"n": (x, 0), "e": (WIDTH, y), "s": (x, HEIGHT), "w": (0, y)}
        for side in LINES[char]:
            draw.line([(x, y), ends[side]], ink)
    elif char in CORNERS:
        # One corner of a rounded box whose other three lie outside the cell.
        dx, dy = CORNERS[char]
        (left, right), (top, bottom) = sorted((x, x + dx * 40)), sorted((y, y + dy * 40))
        draw.rounded_rectangle((left, top, right, bottom), x - 1, outline=ink)
    else:
        draw.text((x, BASELINE), char, ink, _font(bold), anchor="ms")
    if underlined:
        draw.line([(0, HEIGHT - 1), (WIDTH, HEIGHT - 1)], ink)
    return tile
