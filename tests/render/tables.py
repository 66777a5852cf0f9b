"""Players and played games to draw."""

import random
from functools import cache
from io import BytesIO

from PIL import Image

from render import Look, Player, draw_lobby, draw_table
from render.paint.canvas import HEIGHT, WIDTH, Box
from render.paint.legibility import marks
from render.pictures import compose
from rules import GAMES, Match
from rules.ai import random_move
from rules.games.crazy_eights import Draw
from tests.packs import PACKS

SCENES = {pack.id: pack.scene for pack in PACKS.values()}
PLAYERS = (
    Player("Zoë", "🐸"),
    Player("Captain Bolt", "🤖", is_ai=True, says="I had that all planned, you know."),
    Player("Дмитрий", "🦊"),
    Player("さくら", "🐼"),
    Player("محمد علي", "🦉"),
    Player("Marguerite de la Tour 🎉", "🐙", is_ai=True),
    Player("प्रियंका चोपड़ा", "🐯"),
    Player("สมชาย ใจดี", "🐨"),
)

# Long enough for a second hand where a game has them, and no longer.
_SHORT = {"winning_score": 120, "books_to_win": 14, "maids_to_end": 2}


def seat_counts(game):
    option = next(one for one in GAMES[game].options.declared() if one.name == "players")
    return [count for count in range(2, 9) if option.accepts(count)]


@cache
def played(game, seed=1, **options):
    """The match after each move of a whole game, played at random."""
    declared = {option.name: option for option in GAMES[game].options.declared()}
    short = {
        name: to for name, to in _SHORT.items() if name in declared and declared[name].accepts(to)
    }
    rng, matches = random.Random(seed), [Match.start(game, seed=bytes([seed]), **short | options)]
    while matches[-1].turn is not None:
        matches.append(matches[-1].play(random_move(matches[-1], rng)))
    return matches


def all_views(match):
    return [match.view(seat) for seat in (None, *range(match.options.players))]


def picture(view, players=None, **look):
    return draw_table(view, players or PLAYERS[: view.players], Look(**look), SCENES[view.game])


def lobby(game, seats):
    return draw_lobby(GAMES[game], seats, Look(), SCENES[game])


def opened(data):
    return Image.open(BytesIO(data))


def read(view, players=PLAYERS, within=None):
    """All the text and signs in a view's picture, or in one box of it, in the order drawn."""
    found = marks(compose([view], players[: view.players], Look(), SCENES[view.game]))
    box = within or Box(0, 0, WIDTH, HEIGHT)
    return [
        mark.what
        for mark in found
        if box.x <= mark.edges[0] < box.right and box.y <= mark.edges[1] < box.bottom
    ]


@cache
def hoarded(players):
    """A hand of Crazy 8's in which the first to move has drawn all that there is."""
    match = Match.start("crazy-eights", seed=b"hoard", players=players, kings_reverse=True)
    while Draw() in match.legal_moves():
        match = match.play(Draw())
    return match
