"""Pictures of seeded regions in several styles, with labels, roads and JPEG noise."""

from functools import partial
from io import BytesIO
from itertools import product
from random import Random
from statistics import mean

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from tallgrass.campaign.map.editing import new_region
from tallgrass.campaign.map.looks.groups import Sorter
from tallgrass.campaign.map.picture.lining import PATCH, patch_side
from tallgrass.render.map.shapes import ACROSS, DOWN
from tallgrass.slices import finished

TERRAINS = ("ocean", "grassland", "forest", "mountain", "desert", "wetlands")
CORNERS = ((-30, 0), (-15, -26), (15, -26), (30, 0), (15, 26), (-15, 26))
NAMES = ("Millbrook", "Old Wood", "Cinder Peak", "Saltmarsh", "Route 12", "Port Azure", "Fen End")
INK = (58, 42, 28)


class World:
    """`ground` has a terrain's number for each pixel, and `truth` the one that most of a hex is."""

    def __init__(self, seed, across=30, down=20):
        self.random, self.across, self.down = Random(seed), across, down
        self.size = ACROSS * across + 15, DOWN * down + DOWN // 2
        self.centres = [
            (30 + ACROSS * column, DOWN * row + DOWN // 2 * (1 + column % 2))
            for row, column in product(range(down), range(across))
        ]
        height, wet = (
            ImageOps.equalize(Image.blend(self.noise(260), self.noise(70), 0.2)) for _ in range(2)
        )
        self.ground = wet.point(lambda n: 4 if n < 40 else 1 if n < 140 else 2 if n < 222 else 5)
        self.ground.paste(0, mask=height.point(lambda n: 255 * (n < 60)))
        self.ground.paste(3, mask=height.point(lambda n: 255 * (n > 215)))
        mask = Image.new("L", (60, 52))
        ImageDraw.Draw(mask).polygon(hexagon(30, 26), 255)
        boxes = (self.ground.crop((x - 30, y - 26, x + 30, y + 26)) for x, y in self.centres)
        counts = (box.histogram(mask) for box in boxes)
        self.truth = [TERRAINS[each.index(max(each))] for each in counts]

    def noise(self, grain):
        size = [side // grain + 2 for side in self.size]
        specks = Image.frombytes("L", size, self.random.randbytes(size[0] * size[1]))
        return specks.resize(self.size, Image.Resampling.BICUBIC)

    def mask(self, terrain):
        return self.ground.point(lambda n: 255 * (n == TERRAINS.index(terrain)))

    def filled(self, colours):
        picture = self.ground.copy()
        picture.putpalette(bytes.fromhex(colours))
        return picture.convert("RGB")

    def shaded(self, picture, grain, depth):
        shade = self.noise(grain).point(lambda n: 255 - n * depth).convert("RGB")
        return ImageChops.multiply(picture, shade)

    def scattered(self, terrain, gap):
        """Places on this terrain, from the back to the front, with no regard to any hex."""
        for y, x in product(range(0, self.size[1], gap), range(0, self.size[0], gap)):
            at = x + self.random.randrange(gap * 2 // 3), y + self.random.randrange(gap * 2 // 3)
            inside = at[0] < self.size[0] and at[1] < self.size[1]
            if inside and TERRAINS[self.ground.getpixel(at)] == terrain:
                yield at

    def lettered(self, picture, road, ink, halo, river=None):
        """With roads, rivers, towns and their names over it."""
        pen, random, many = ImageDraw.Draw(picture), self.random, len(self.centres) // 50
        land = [at for at, t in zip(self.centres, self.truth, strict=True) if t != "ocean"]
        towns = random.sample(land, many)
        for n, (x, y) in enumerate(towns):
            to_x, to_y = sorted(towns, key=lambda at: abs(complex(*at) - complex(x, y)))[2]
            way = [
                (x + (to_x - x) * step / 6 + random.randint(-12, 12), y + (to_y - y) * step / 6)
                for step in range(7)
            ]
            pen.line(way, river if river and n % 3 == 0 else road, 4, "curve")
        font = ImageFont.load_default(19)
        for x, y in towns:
            pen.ellipse((x - 7, y - 7, x + 7, y + 7), ink, halo, 2)
            name = random.choice(NAMES)
            pen.text((x, y + 10), name, ink, font, "mt", stroke_width=2, stroke_fill=halo)
        return picture


def hexagon(x, y):
    return [(x + east, y + south) for east, south in CORNERS]


def symbol(pen, terrain, x, y, size, ink, fill=None):
    def line(*points):
        pen.line([(x + east * size, y + south * size) for east, south in points], ink, 2)

    if terrain == "forest":
        pen.ellipse((x - size * 0.6, y - size, x + size * 0.6, y + size * 0.3), fill, ink, 2)
        line((0, 0.3), (0, 0.9))
    elif terrain == "mountain":
        pen.polygon([(x - size, y + size * 0.7), (x, y - size), (x + size, y + size * 0.7)], fill)
        line((-1, 0.7), (0, -1), (1, 0.7))
        line((0.1, -0.3), (0.5, 0.6))
    elif terrain == "ocean":
        line((-1, 0), (-0.5, -0.15), (0, 0), (0.5, -0.15), (1, 0))
    elif terrain == "wetlands":
        line((-0.9, 0.5), (0.9, 0.5))
        for east in (-0.5, 0, 0.5):
            line((east, 0.5), (east * 1.3, -0.5))
    elif terrain == "desert":
        for east, south in ((-0.6, 0.3), (0, -0.4), (0.6, 0.3)):
            line((east, south), (east + 0.1, south))
    else:
        line((-0.2, -0.2), (0, 0.2), (0.2, -0.2))


def tiles(world):
    """Flat hexes, each with an icon and its number."""
    colours = ("#7fb2e0", "#c5dd8b", "#6ba358", "#b08d57", "#efdf9a", "#9dc4a0")
    picture = Image.new("RGB", world.size, "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(9)
    for n, ((x, y), terrain) in enumerate(zip(world.centres, world.truth, strict=True)):
        pen.polygon(hexagon(x, y), colours[TERRAINS.index(terrain)], "#555")
        symbol(pen, terrain, x, y, 13, "#223")
        pen.text((x, y - 24), f"{n % world.across:02}{n // world.across:02}", "#444", font, "mt")
    return world.lettered(picture, "#a22", "black", "white", "#36c")


def painted(world):
    """No hexes: colours that run into each other, under uneven light."""
    picture = world.filled("3a6f9a 9aab5c 4f7a3e 8d8272 d6bf83 5f8468")
    picture = picture.filter(ImageFilter.GaussianBlur(7))
    picture.paste(world.shaded(picture, 9, 0.5), mask=world.mask("mountain"))
    pen = ImageDraw.Draw(picture)
    for x, y in world.scattered("forest", 12):
        pen.ellipse((x - 6, y - 6, x + 6, y + 6), (52, world.random.randint(85, 125), 48), "#243")
    for x, y in world.scattered("wetlands", 22):
        pen.ellipse((x - 7, y - 3, x + 7, y + 3), "#4f7f88")
    picture = world.shaded(world.shaded(picture, 500, 0.3), 3, 0.15)
    return world.lettered(picture, "#6b4a2a", "white", "#222", "#4a86b8")


def pixels(world):
    """A handheld game's square tiles, which have nothing to do with the hexes."""
    inks = ("5890f8 88b8f8", "88d070 70c058", "70c058 286828", "b88858 704828", "e8d898 d0b870")
    picture = Image.new("RGB", world.size)
    sprites = []
    for terrain, pair in zip(TERRAINS, (*inks, "68a878 4878b8"), strict=True):
        ground, ink = (f"#{colour}" for colour in pair.split())
        sprite = Image.new("RGB", (8, 8), ground)
        symbol(ImageDraw.Draw(sprite), terrain, 4, 4, 3, ink, ink)
        sprites.append(sprite.resize((16, 16), Image.Resampling.NEAREST))
    for x, y in product(*(range(0, side, 16) for side in world.size)):
        middle = min(x + 8, world.size[0] - 1), min(y + 8, world.size[1] - 1)
        picture.paste(sprites[world.ground.getpixel(middle)], (x, y))
    return world.lettered(picture, "#f8e8b0", "#d03030", "white")


def parchment(world):
    """No hexes and no colour: one ink on stained paper."""
    paper = (232, 214, 170)
    picture = Image.new("RGB", world.size, paper)
    coast = world.mask("ocean").filter(ImageFilter.FIND_EDGES).filter(ImageFilter.MaxFilter(3))
    picture.paste(INK, mask=coast)
    pen = ImageDraw.Draw(picture)
    spacing = ((20, 10), (34, 8), (13, 9), (23, 16), (16, 7), (19, 8))
    for terrain, (gap, size) in zip(TERRAINS, spacing, strict=True):
        for x, y in world.scattered(terrain, gap):
            symbol(pen, terrain, x, y, size * world.random.uniform(0.85, 1.15), INK, paper)
    world.lettered(picture, INK, INK, paper)
    return world.shaded(world.shaded(picture, 300, 0.16), 5, 0.06)


def stamped(world):
    """Hexes in black and white, each with one small symbol that is a little off its middle."""
    picture = Image.new("RGB", world.size, "white")
    pen, slip = ImageDraw.Draw(picture), partial(world.random.randint, -3, 3)
    for (x, y), terrain in zip(world.centres, world.truth, strict=True):
        pen.polygon(hexagon(x, y), "#ddd" if terrain == "ocean" else "white", "#888")
        symbol(pen, terrain, x + slip(), y + slip(), 12, "black", "#999")
    return world.lettered(picture, "black", "black", "white")


def night(world):
    """Bright symbols on a dark ground."""
    picture = world.filled("0c1830 1c2a20 122418 2a2630 342c1c 142a2c")
    pen = ImageDraw.Draw(picture)
    for terrain, ink in zip(
        TERRAINS, ("#48c", "#8b6", "#4c8", "#ccd", "#db7", "#5bb"), strict=True
    ):
        for x, y in world.scattered(terrain, 21):
            symbol(pen, terrain, x, y, 8, ink)
    return world.lettered(picture, "#f93", "white", "black", "#48c")


def aerial(world):
    """Mottled natural colours in relief, under thin cloud."""
    picture = world.filled("1c3c60 78884c 2e5230 80766a c4a878 4a6a58")
    picture = picture.filter(ImageFilter.GaussianBlur(4))
    for terrain, grain, depth in (("mountain", 14, 0.6), ("forest", 4, 0.4), ("wetlands", 8, 0.3)):
        picture.paste(world.shaded(picture, grain, depth), mask=world.mask(terrain))
    picture = world.shaded(picture, 40, 0.15)
    picture.paste("white", mask=world.noise(200).point(lambda n: max(n - 170, 0) * 0.6))
    return world.lettered(picture, "#ec4", "white", "black")


def crayon(world):
    """Scribbled by hand on squared paper, and photographed in poor light."""
    picture = Image.new("RGB", world.size, "#f4f1e8")
    pen, slip = ImageDraw.Draw(picture), partial(world.random.randint, -4, 4)
    for at in range(0, max(world.size), 32):
        pen.line((at, 0, at, world.size[1]), "#bcd")
        pen.line((0, at, world.size[0], at), "#bcd")
    for terrain, wax in zip(
        TERRAINS, ("#58d", "#ad6", "#384", "#865", "#ec5", "#6a9"), strict=True
    ):
        for x, y in world.scattered(terrain, 8):
            pen.line((x - 6 + slip(), y + 6, x + 6 + slip(), y - 6), wax, 3)
    return world.shaded(world.lettered(picture, "#c33", "#222", "#f4f1e8"), 700, 0.3)


def washed(world):
    """Pale, blotchy watercolour, with a few pencil marks."""
    picture = world.filled("9cc4dc d0dca0 90b888 b8a8a0 ecd8a8 a0c0b0")
    picture = picture.filter(ImageFilter.GaussianBlur(5))
    picture.paste("#faf6ec", mask=world.noise(45).point(lambda n: n * 0.4))
    pen = ImageDraw.Draw(picture)
    for terrain in ("forest", "mountain", "wetlands"):
        for x, y in world.scattered(terrain, 40):
            symbol(pen, terrain, x, y, 10, "#776")
    return world.lettered(world.shaded(picture, 2, 0.08), "#a75", "#433", "#faf6ec", "#69b")


def atlas(world):
    """Flat tints under contour lines and a graticule."""
    picture = world.filled("c4e0f0 e8ecc8 b8d8a8 dcc0a0 f8ecc0 c8e0d4")
    bands = world.noise(150).point(lambda n: n // 40 * 40).filter(ImageFilter.FIND_EDGES)
    picture.paste("#a86", mask=bands.point(lambda n: 200 * (n > 0)))
    pen = ImageDraw.Draw(picture)
    for at in range(0, max(world.size), 130):
        pen.line((at, 0, at + 30, world.size[1]), "#468")
        pen.line((0, at, world.size[0], at), "#468")
    return world.lettered(picture, "#d22", "black", "white", "#38c")


def engraved(world):
    """Black hatching on white, which runs another way for each terrain."""
    picture = Image.new("RGB", world.size, "white")
    strokes = (("ocean", 8, 9, 0), ("forest", 7, 0, 5), ("mountain", 8, 5, 5), ("desert", 9, 1, 0))
    pen = ImageDraw.Draw(picture)
    for terrain, gap, east, south in (*strokes, ("wetlands", 14, 5, -5)):
        for x, y in world.scattered(terrain, gap):
            pen.line((x - east, y - south, x + east, y + south), "black", 2)
    return world.lettered(picture, "black", "black", "white")


TUNED_ON = [tiles, painted, pixels, parchment, stamped, night, aerial, crayon]
DRAWN_LATER = [washed, atlas, engraved]


def saved(picture, kind="JPEG"):
    file = BytesIO()
    picture.save(file, kind, quality=60)
    return file.getvalue()


def sample(world, file, slip=(0, 0)):
    """What `js/map/sample.js` takes, from a grid that may have slipped."""
    side = patch_side(len(world.centres))
    scale, picture = side / PATCH, Image.open(BytesIO(file))
    small = picture.resize([round(n * scale) for n in world.size], Image.Resampling.BILINEAR)
    corners = (
        [round((at + by) * scale - side / 2) for at, by in zip(centre, slip, strict=True)]
        for centre in world.centres
    )
    return b"".join(small.crop((x, y, x + side, y + side)).tobytes() for x, y in corners)


def answers(world, groups):
    """For each group, the terrain that most of it truly is."""
    held = {}
    for group, terrain in zip(groups, world.truth, strict=True):
        held.setdefault(group, []).append(terrain)
    return {group: max(TERRAINS, key=partial(list.count, each)) for group, each in held.items()}


def tried(world, file, slip=(0, 0)):
    """The share of the hexes that are right, after how many answers."""
    spots = new_region(world.across, world.down, "any").frame
    groups = finished(Sorter(sample(world, file, slip), spots).work()).hexes
    given = answers(world, groups)
    right = sum(given[group] == terrain for group, terrain in zip(groups, world.truth, strict=True))
    return right / len(spots), len(given)


if __name__ == "__main__":  # the table in `docs/about/map-files.md`
    for style in TUNED_ON + DRAWN_LATER:
        worlds = map(World, range(200, 220))
        shares = [tried(world, saved(style(world)))[0] for world in worlds]
        met = sum(share >= 0.9 for share in shares)
        print(f"| {style.__name__} | {mean(shares):.1%} | {min(shares):.1%} | {met} |")
