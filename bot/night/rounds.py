"""From Start to the podium: dealing a round, scoring it, and the break before the next."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random

from bot.night.draw import draw, draw_pairs, has_pairs, table_sizes, with_seats_drawn
from bot.night.games import Games, NightGame, Values, next_game, options_of, rules_for, seated_by
from bot.night.model import FEWEST_PEOPLE, Closing, Night, Round, Sitting, Stage
from bot.night.points import FIRST, points_of, standings
from bot.table.preferences.house_rules import NO_HOUSE_RULES, HouseRules
from bot.table.refusal import Refusal, Why
from rules.options import Options, Value

TURN_SECONDS = 90
BREAK_SECONDS = 60
MOST_MINUTES = 60


def table_values(pack: NightGame, seats: int, rules: Values | None = None) -> dict[str, Value]:
    return {
        **options_of(pack).as_dict(),
        **(rules or {}),
        "players": seats,
        "turn_time": TURN_SECONDS,
    }


def start(
    night: Night,
    now: float,
    games: Games,
    unable: Collection[int] = (),
    house: HouseRules = NO_HOUSE_RULES,
) -> Night:
    """Here and below, those who are `unable` to take a seat now sit out."""
    night.require_open()
    if night.stage is not Stage.SIGN_UP:
        return night
    _require_enough(night, unable)
    return next_round(night, now, games, unable, house)


def skip_break(
    night: Night,
    now: float,
    games: Games,
    after: int,
    unable: Collection[int] = (),
    house: HouseRules = NO_HOUSE_RULES,
) -> Night:
    """`after` names the break by the round before it, so a late tap cannot skip another."""
    night.require_open()
    if night.stage is not Stage.BREAK or len(night.rounds) != after:
        return night
    _require_enough(night, unable)
    return next_round(night, now, games, unable, house)


def has_enough(night: Night, unable: Collection[int] = ()) -> bool:
    return len({*night.playing} - {*unable}) >= FEWEST_PEOPLE


def sit_out(night: Night, now: float, user_ids: Collection[int]) -> Night:
    for user_id in {*user_ids} & {*night.playing}:
        night = night.with_entrant(user_id, is_in=False, sits_out=True)
    return night


def next_round(
    night: Night,
    now: float,
    games: Games,
    unable: Collection[int],
    house: HouseRules = NO_HOUSE_RULES,
) -> Night:
    """Or the podium, if too few are left for one."""
    if not has_enough(night, unable):
        # Being kept out, as by a timeout that a rival may have given, is not giving up.
        night = night if has_enough(night) else _with_walkover(night)
        return replace(night, stage=Stage.FINISHED, clock_at=now)
    night = sit_out(night, now, unable)
    rng = Random(f"{night.id}:{len(night.rounds)}")
    pack = next_game(night, games, house, rng)
    rules = rules_for(night, pack, house)
    sittings = _sittings(night, seated_by(pack, rules), rng)
    dealt = Round(pack.game.id, sittings, now + pack.night.minutes * 60, rules)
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


def _sittings(night: Night, options: Options, rng: Random) -> tuple[Sitting, ...]:
    """In a game without pairs, fixed partners are kept apart, so neither can help the other."""
    places = {rank.person.id: rank.place for rank in standings(night)}
    ranked = sorted(night.playing, key=lambda user_id: (places[user_id], rng.random()))
    earlier = [one for played in night.rounds for one in played.sittings]
    pairs = [pair for pair in night.pairs if {*pair} <= {*ranked}]
    if pairs and has_pairs(options):
        return draw_pairs(options, ranked, earlier, pairs, rng)
    sizes = table_sizes(options, len(ranked), are_alike=night.plan.is_duplicate)
    return with_seats_drawn(options, draw(sizes, ranked, earlier, pairs), earlier, rng)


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
