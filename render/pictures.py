"""The pictures of a game: its table, its replay, and the replay as a film."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from render.cloth import Cloth
from render.look import DEFAULT_LOOK, Look, Player
from render.table import Table, draw_rail, scene_of
from rules import View, find_game

_FILM_SIZE = (660, 420)
_FRAME_MS = 900
_LAST_FRAME_MS = 5000


def draw_table(view: View, players: Sequence[Player], look: Look = DEFAULT_LOOK) -> bytes:
    """A PNG of all that this view may know: the table, or the ending once nobody is to move."""
    return _compose([view], players, look).png()


def draw_replay(
    views: Sequence[View], players: Sequence[Player], look: Look = DEFAULT_LOOK
) -> bytes:
    """A PNG with every hand face up, from the spectator's view and then each seat's."""
    return _compose_open(views, players, look).png()


def animate(
    frames: Iterable[Sequence[View]], players: Sequence[Player], look: Look = DEFAULT_LOOK
) -> bytes:
    """A GIF of replay pictures, which rests on the last."""
    stills = [_compose_open(views, players, look).resized(_FILM_SIZE) for views in frames]
    if not stills:
        raise ValueError("an animation needs at least one frame")
    file = BytesIO()
    durations = [_FRAME_MS] * (len(stills) - 1) + [_LAST_FRAME_MS]
    stills[0].save(
        file, "GIF", save_all=True, append_images=stills[1:], duration=durations, loop=0,
        optimize=False,
    )  # fmt: skip
    return file.getvalue()


def _compose_open(views: Sequence[View], players: Sequence[Player], look: Look) -> Cloth:
    if not views or [view.seat for view in views] != [None, *range(views[0].players)]:
        raise ValueError("a replay needs the spectator's view and then each seat's, in order")
    return _compose(views, players, look)


def _compose(views: Sequence[View], players: Sequence[Player], look: Look) -> Cloth:
    view, *open_views = views
    if len(players) != view.players:
        raise ValueError(f"the game has {view.players} seats, but {len(players)} players are given")
    game = find_game(view.game)
    scene = scene_of(game)
    cloth = Cloth(scene.FELT, oval=scene.IS_ROUND and view.turn is not None)
    table = Table(cloth, view, players, look, open_views)
    draw_rail(table, game.title, scene.goal(view))
    if view.turn is None:
        scene.draw_ending(table)
    else:
        scene.draw(table)
    return cloth
