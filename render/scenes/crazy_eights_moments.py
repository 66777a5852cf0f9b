"""The moments of Crazy 8's that people laugh at: a swap, a big stack and a forgotten call."""

from render.drawing import Drawing
from render.paint.canvas import Box
from render.paint.colours import GOLD, INK, PAPER, RED
from render.paint.shapes import emoji, panel
from render.text.lines import label
from rules.games.crazy_eights import Drew, EightsView, Forgot, Swapped, TookStack

BIG_STACK = 4  # cards: a two that was answered
SWAP_SIGN, FORGOT_SIGN, STACK_SIGN = "🔀", "🙈", "💥"

Moment = Swapped | Forgot | TookStack


def moment(view: EightsView) -> Moment | None:
    """The one that the latest move brought, if any."""
    for event in view.steps[-1].events:
        if isinstance(event, Swapped | Forgot):
            return event
        if isinstance(event, TookStack) and event.owed >= BIG_STACK:
            return event
    return None


def draw_moment(drawing: Drawing[EightsView], shown: Moment, box: Box) -> None:
    """Who, a sign, and then with whom or how many cards. Below them, a word or two."""
    canvas, (x, y) = drawing.canvas, box.centre
    size = min(120, (box.width - 24) // 3, box.height // 2)
    type_size = max(36, size // 2)
    step, level = min(size + 16, (box.width - size) // 2 - 10), y - type_size * 0.62
    if isinstance(shown, Swapped):
        sign, caption = SWAP_SIGN, drawing.say("crazy-eights-drawn-swap")
        last = drawing.portrait(shown.other, size)
    else:
        dealt = sum(
            isinstance(one, Drew) and one.seat == shown.seat
            for one in drawing.view.steps[-1].events
        )
        last = label(f"+{dealt}", round(size * 0.85), RED, size + 4, 0.4)
        if isinstance(shown, Forgot):
            sign, caption = FORGOT_SIGN, drawing.say("crazy-eights-drawn-forgot")
        else:
            sign, caption = STACK_SIGN, drawing.say("crazy-eights-drawn-big-stack")
    canvas.put(panel(box.width, box.height, PAPER, 24, GOLD, 6), x, y)
    canvas.put(drawing.portrait(shown.seat, size), x - step, level)
    canvas.put(emoji(sign, round(size * 0.8)), x, level)
    canvas.put(last, x + step, level)
    canvas.put(label(caption, type_size, INK, box.width - 22, 0.4), x, y + size * 0.58)
