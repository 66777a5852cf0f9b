"""The colours of the pictures, and the fixed palette that keeps their files small."""

from functools import lru_cache
from itertools import product

from PIL import Image, ImageColor

from rules import Suit

PAPER = "#fffdf7"
DIMMED = "#d9dbdb"
EDGE = "#8a9199"
INK = "#20242e"
NIGHT = "#12161f"
GOLD = "#ffcc4d"
RED = "#d41f3a"
BLUE = "#1f5fd0"
GREEN = "#12803c"
WOOD = "#a5683a"
WATER = "#3b88c3"
SHADOW = "#00000040"

_TWO_COLOURS = {Suit.CLUBS: INK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: INK}
_FOUR_COLOURS = {**_TWO_COLOURS, Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}

# The fills that Twemoji uses most.
_EMOJI_FILLS = """
    292f33 ccd6dd ffcc4d ffac33 dd2e44 c1694f 66757f 99aab5 662113 e1e8ed 3b88c3 ffdc5d 55acee
    f4900c 77b255 f5f8fa be1931 5c913b 664500 d99e82 ffd983 ea596e ffe8b6 9266cc fa743e a0041e
    8899a6 ef9645 88c9f9 3e721d f4abba dd551f aab8c2 a6d388 bbddf5 df1f32 744eaa 65471b af7e57
    7c533e f7dece f3d2a2 aa8dd8 58595b 2a6797 a7a9ac f18f26 ffe51e 808285 939598 60352a 553788
    0b0200 6d6e71 963b22 3b94d9 231f20 3d2e24 915a34 8a4b38 bcbec0 414042 c63900 c6e5b3 e2c196
    eec2ad 9b6a49 e6aaaa 5b6876 e95f28 ff7892 cbb7ea e5a157 a8e0f9 e0aa94 004a77 b55005 9b3c07
    a78e81 14171a b78b60 69b546 2b87c7 a04e3c edb97f aa695b fe5011 e59438 846659 cab8ac 485359
"""


def suit_colour(suit: Suit, four_colours: bool) -> str:
    return (_FOUR_COLOURS if four_colours else _TWO_COLOURS)[suit]


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` stirred in."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def deep(felt: str) -> str:
    """The dark shade of a felt, for the rail and the name plates."""
    return mix(felt, NIGHT, 0.68)


def shaded(felt: str) -> str:
    return mix(felt, NIGHT, 0.22)


def sunlit(felt: str) -> str:
    return mix(felt, PAPER, 0.07)


def pale(felt: str) -> str:
    """The light shade of a felt, for quiet words."""
    return mix(felt, PAPER, 0.75)


def palette(felt: str, extra: tuple[str, ...]) -> Image.Image:
    """Flat colours exactly, the blends along their common edges, and a coarse net for the rest."""
    dark = deep(felt)
    flat = [felt, dark, shaded(felt), sunlit(felt), pale(felt)]
    flat += [PAPER, DIMMED, EDGE, INK, GOLD, RED, BLUE, GREEN, WOOD]
    edges = [
        *((PAPER, other) for other in (felt, dark, INK, RED, BLUE, GREEN)),
        *((GOLD, other) for other in (felt, dark)),
        (felt, dark),
    ]
    blends = [mix(a, b, step / 5) for a, b in edges for step in range(1, 5)]
    fills = [f"#{fill}" for fill in _EMOJI_FILLS.split()]
    net = [f"#{bytes(rgb).hex()}" for rgb in product((24, 96, 168, 240), repeat=3)]
    colours = list(dict.fromkeys([*flat, *extra, *blends, *fills, *net]))[:255]
    image = Image.new("P", (1, 1))
    image.putpalette(b"".join(bytes.fromhex(colour[1:]) for colour in colours))
    return image
