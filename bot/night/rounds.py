"""From Start to the podium: dealing a round, scoring it, and the break before the next."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from bot.night.draw import draw, table_sizes, with_seats_drawn
from bot.night.model import FEWEST_PEOPLE, Closing, Night, Round, Stage
from bot.night.points import FIRST, points_of, standings
from bot.table.moves.pace import Playable
from bot.table.refusal import Refusal, Why
from rules.options import Options, Value

TURN_SECONDS = 90
BREAK_SECONDS = 60
MOST_MINUTES = 60


@dataclass(frozen=True)
class NightRound:
    """How a game is played in a night."""

    options: Mapping[str, Value] | None = None  # None for its pack's `short`
    minutes: int = 10  # after which AI players finish a table's game


class NightGame(Playable, Protocol):
    """The part of a `GamePack` that a night needs."""

    @property
    def night(self) -> NightRound: ...

    @property
    def short(self) -> Mapping[str, Value]: ...


Games = Mapping[str, NightGame]


def options_of(pack: NightGame) -> Options:
    return pack.game.options.of(pack.short if pack.night.options is None else pack.night.options)


def table_values(pack: NightGame, seats: int) -> dict[str, Value]:
    return {**options_of(pack).as_dict(), "players": seats, "turn_time": TURN_SECONDS}


def start(night: Night, now: float, games: Games, unable: Collection[int] = ()) -> Night:
    """Here and below, those who are `unable` to take a seat now sit out."""
    night.require_open()
    if night.stage is not Stage.SIGN_UP:
        return night
    _require_enough(night, unable)
    return next_round(night, now, games, unable)


def skip_break(
    night: Night, now: float, games: Games, after: int, unable: Collection[int] = ()
) -> Night:
    """`after` names the break by the round before it, so a late tap cannot skip another."""
    night.require_open()
    if night.stage is not Stage.BREAK or len(night.rounds) != after:
        return night
    _require_enough(night, unable)
    return next_round(night, now, games, unable)


def has_enough(night: Night, unable: Collection[int] = ()) -> bool:
    return len({*night.playing} - {*unable}) >= FEWEST_PEOPLE


def sit_out(night: Night, now: float, user_ids: Collection[int]) -> Night:
    for user_id in {*user_ids} & {*night.playing}:
        night = night.with_entrant(user_id, is_in=False, sits_out=True)
    return night


def next_round(night: Night, now: float, games: Games, unable: Collection[int]) -> Night:
    """Or the podium, if too few are left for one."""
    if not has_enough(night, unable):
        # Being kept out, as by a timeout that a rival may have given, is not giving up.
        night = night if has_enough(night) else _with_walkover(night)
        return replace(night, stage=Stage.FINISHED, clock_at=now)
    night = sit_out(night, now, unable)
    rng = Random(f"{night.id}:{len(night.rounds)}")
    pack = games.get(night.game or "") or _next_in_rotation(night, games, rng)
    places = {rank.person.id: rank.place for rank in standings(night)}
    ranked = sorted(night.playing, key=lambda user_id: (places[user_id], rng.random()))
    earlier, options = [one for played in night.rounds for one in played.sittings], options_of(pack)
    sittings = with_seats_drawn(options, draw(options, ranked, earlier), earlier, rng)
    dealt = Round(pack.game.id, sittings, now + pack.night.minutes * 60)
    rounds = (*night.rounds, dealt)
    return replace(night, stage=Stage.ROUND, clock_at=now, remind_at=None, rounds=rounds)


def note_opened(night: Night, now: float, at: int, thread_id: int) -> Night:
    return night.with_sitting(at, thread_id=thread_id)


def score(
    night: Night, now: float, points: Mapping[int, tuple[int, ...]], idle: Collection[int] = ()
) -> Night:
    """These tables of the latest round are over. One that has been scored stays as it is."""
    if night.stage is not Stage.ROUND or not points:
        return night
    if not night.is_in_last_round:
        night = sit_out(night, now, idle)
    for at, theirs in points.items():
        if night.sittings[at].points is None:
            night = night.with_sitting(at, points=theirs)
    if any(one.points is None for one in night.sittings):
        return night
    stage = Stage.BREAK if len(night.rounds) < night.length else Stage.FINISHED
    return replace(night, stage=stage, clock_at=now)


def close(night: Night, now: float, why: Closing) -> Night:
    if not night.is_open:
        return night
    closed = replace(night, stage=Stage.CLOSED, clock_at=now, remind_at=None, closing=why)
    signed_up = (one.person.id for one in night.entrants if one.is_in or one.sits_out)
    return replace(closed, to_tell=tuple(signed_up))


def lose_channel(night: Night, now: float) -> Night:
    if not night.is_open:
        return night
    return close(replace(night, weekly=None), now, Closing.NO_CHANNEL)


def _require_enough(night: Night, unable: Collection[int]) -> None:
    if not has_enough(night):
        raise Refusal(Why.NIGHT_TOO_FEW)
    if not has_enough(night, unable):
        raise Refusal(Why.NIGHT_TOO_FEW_ABLE)


def _with_walkover(night: Night) -> Night:
    """Or whoever is ahead of their one rival could end the night there, by leaving."""
    for user_id in night.playing:
        if points_of(night, user_id):
            night = night.with_entrant(user_id, walkover=FIRST * (night.length - len(night.rounds)))
    return night


def _next_in_rotation(night: Night, games: Games, rng: Random) -> NightGame:
    """One not yet played: first those that need no AI players, and of those, games of skill."""
    played = Counter(one.game for one in night.rounds)
    last = night.rounds[-1].game if night.rounds else None

    def order(pack: NightGame) -> tuple[float, ...]:
        game, sizes = pack.game, table_sizes(options_of(pack), len(night.playing))
        needs_ai = any(people < seats for people, seats in sizes)
        return played[game.id], game.id == last, needs_ai, not game.has_levels, rng.random()

    return min(games.values(), key=order)
