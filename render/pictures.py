"""The pictures of a game: its table, its replay, and the replay as a film."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image

from render.backs import design
from render.canvas import Canvas, indexed, png
from render.colours import palette
from render.look import DEFAULT_LOOK, Look, Player
from render.table import Table, cloth, draw_rail, scene_of
from rules import View, find_game

_FILM_SIZE = (660, 420)
_FRAME_MS = 900
_LAST_FRAME_MS = 5000


def draw_table(view: View, players: Sequence[Player], look: Look = DEFAULT_LOOK) -> bytes:
    """A PNG of all that this view may know: the table, or the ending once nobody is to move."""
    return png(indexed(_compose([view], players, look), _palette(view, look)))


def draw_replay(
    views: Sequence[View], players: Sequence[Player], look: Look = DEFAULT_LOOK
) -> bytes:
    """A PNG with every hand face up, from the spectator's view and then each seat's."""
    return png(indexed(_compose_open(views, players, look), _palette(views[0], look)))


def animate(
    frames: Iterable[Sequence[View]], players: Sequence[Player], look: Look = DEFAULT_LOOK
) -> bytes:
    """A GIF of replay pictures, which rests on the last."""
    stills = [
        indexed(
            _compose_open(views, players, look).resize(_FILM_SIZE, Image.Resampling.HAMMING),
            _palette(views[0], look),
        )
        for views in frames
    ]
    if not stills:
        raise ValueError("an animation needs at least one frame")
    file = BytesIO()
    durations = [_FRAME_MS] * (len(stills) - 1) + [_LAST_FRAME_MS]
    stills[0].save(
        file, "GIF", save_all=True, append_images=stills[1:], duration=durations, loop=0,
        optimize=False,
    )  # fmt: skip
    return file.getvalue()


def _compose_open(views: Sequence[View], players: Sequence[Player], look: Look) -> Image.Image:
    if not views or [view.seat for view in views] != [None, *range(views[0].players)]:
        raise ValueError("a replay needs the spectator's view and then each seat's, in order")
    return _compose(views, players, look)


def _compose(views: Sequence[View], players: Sequence[Player], look: Look) -> Image.Image:
    view, *open_views = views
    if len(players) != view.players:
        raise ValueError(f"the game has {view.players} seats, but {len(players)} players are given")
    game = find_game(view.game)
    scene = scene_of(game)
    bare = cloth(scene.FELT, oval=scene.IS_ROUND and view.turn is not None)
    table = Table(Canvas(bare.copy()), view, players, look, scene.FELT, open_views)
    draw_rail(table, game.title, scene.goal(view))
    if view.turn is None:
        scene.draw_ending(table)
    else:
        scene.draw(table)
    return table.canvas.image


def _palette(view: View, look: Look) -> Image.Image:
    back = design(look.back)
    return palette(scene_of(find_game(view.game)).FELT, (back.colour, back.tint))
