"""The pictures of a game: its table, its replay, and the replay as a film."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO

from render.drawing import Drawing, Scene, draw_rail
from render.look import Look, Player
from render.paint.cloth import Cloth
from render.text.lettering import in_its_language
from rules import View

_FILM_SIZE = (660, 420)
_FRAME_MS = 900
_LAST_FRAME_MS = 5000


def draw_table(view: View, players: Sequence[Player], look: Look, scene: Scene) -> bytes:
    """A PNG of all that this view may know: the table, or the ending once nobody is to move."""
    return compose([view], players, look, scene).png()


def draw_replay(
    views: Sequence[View], players: Sequence[Player], look: Look, scene: Scene
) -> bytes:
    """A PNG with every hand face up, from the spectator's view and then each seat's."""
    return _compose_open(views, players, look, scene).png()


def animate(
    frames: Iterable[Sequence[View]],
    players: Sequence[Player],
    look: Look,
    scene: Scene,
    *,
    changes: Mapping[int, Sequence[Player]] | None = None,
) -> bytes:
    """A GIF of replay pictures, which rests on the last. `changes` reseats it from a frame on."""
    stills = []
    for number, views in enumerate(frames):
        players = (changes or {}).get(number, players)
        stills.append(_compose_open(views, players, look, scene).resized(_FILM_SIZE))
    if not stills:
        raise ValueError("an animation needs at least one frame")
    file = BytesIO()
    durations = [_FRAME_MS] * (len(stills) - 1) + [_LAST_FRAME_MS]
    stills[0].save(
        file, "GIF", save_all=True, append_images=stills[1:], duration=durations, loop=0,
        optimize=False,
    )  # fmt: skip
    return file.getvalue()


def _compose_open(
    views: Sequence[View], players: Sequence[Player], look: Look, scene: Scene
) -> Cloth:
    if not views or [view.seat for view in views] != [None, *range(views[0].players)]:
        raise ValueError("a replay needs the spectator's view and then each seat's, in order")
    return compose(views, players, look, scene)


@in_its_language
def compose(views: Sequence[View], players: Sequence[Player], look: Look, scene: Scene) -> Cloth:
    """The table in the first view. In a replay, each seat's own view follows it."""
    view, *open_views = views
    if len(players) != view.players:
        raise ValueError(f"the game has {view.players} seats, but {len(players)} players are given")
    cloth = Cloth(scene.felt, oval=scene.is_round and view.turn is not None)
    drawing = Drawing(cloth, view, players, look, open_views)
    draw_rail(drawing, drawing.say(f"{view.game}-title"), scene.goal(view, look.words))
    if view.turn is None:
        scene.draw_ending(drawing)
    else:
        scene.draw(drawing)
    return cloth
