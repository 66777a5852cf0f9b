"""Every sound, synthesized when first wanted. That takes a moment: call these from a thread."""

from functools import cache, lru_cache
from threading import Lock
from weakref import WeakValueDictionary

from bot.sound import Effect
from bot.sound.effects import EFFECTS
from bot.sound.score import Score
from bot.sound.synth import Samples, render_effect, render_loop

_one_at_a_time = Lock()  # synthesis needs several times the memory of its result
_in_use: WeakValueDictionary[Score, Samples] = WeakValueDictionary()


@lru_cache(maxsize=1)  # the latest is kept for a rematch
def music(score: Score) -> Samples:
    """A tune's loop. Tables share one copy, which goes when the last of them is done with it."""
    with _one_at_a_time:
        loop = _in_use.get(score)
        if loop is None:
            loop = _in_use[score] = render_loop(score)
        return loop


@cache
def effects() -> dict[Effect, Samples]:
    return {effect: render_effect(score) for effect, score in EFFECTS.items()}
