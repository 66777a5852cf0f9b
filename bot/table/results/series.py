"""Rematches, and the running score that they keep for the evening."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.table.model import FORGOTTEN, Person, Phase, Seat, Series, Table, Win
from bot.table.moves.pace import Playable
from bot.table.preferences.house_rules import HouseRules, changes_in
from bot.table.refusal import Refusal, Why
from bot.table.seats import lobby
from rules import Game
from rules.options import Value

EVENING_SECONDS = 12 * 60 * 60  # after a longer break, a rematch starts a new score
SERIES_TURNS = 7  # or after this many turn times, if that is longer


def so_far(table: Table) -> Series:
    """The series, with this game in it once it is finished."""
    if table.phase is not Phase.FINISHED:
        return table.series
    winners = table.dealt.winners
    is_draw = len(winners) == len(table.seats)
    wins = () if is_draw else tuple(_win_for(table.seats[at]) for at in winners)
    return Series(table.series.games + 1, table.series.wins + wins)


def wins_by_seat(table: Table) -> dict[int, int]:
    wins = so_far(table).wins
    taken = ((at, seat) for at, seat in enumerate(table.seats) if seat.person or seat.character)
    return {
        at: wins.count(_win_for(seat))
        for at, seat in taken
        if not (seat.person and seat.person.id == FORGOTTEN)  # their wins were erased
    }


def wins_without_seat(table: Table) -> Counter[Win]:
    """The wins of the people and characters who sit this game out, by their latest names."""
    seated = {_win_for(seat) for seat in table.seats}
    wins = reversed(so_far(table).wins)
    return Counter(win for win in wins if (win.user_id or win.character) and win not in seated)


def require_player(old: Table, user_id: int) -> None:
    old.require_unarranged()
    if old.phase is not Phase.FINISHED:
        raise Refusal(Why.NOT_OVER)
    if old.seat_of(user_id) is None:
        raise Refusal(Why.DID_NOT_PLAY)


def other_games(old: Table, games: Iterable[Game]) -> list[Game]:
    """The games that have room for the same people."""
    return [game for game in games if game.id != old.game.id and _seat_count(old, game)]


def rematch(
    old: Table, now: float, host: Person, pack: Playable, rules: HouseRules, latest: Table
) -> Table:
    """A new lobby like the old one. The others are invited, in the order that they sat.

    The score goes on from `latest`, the last game finished in the old one's series.
    """
    require_player(old, host.id)
    is_same_evening = now - latest.clock_at <= EVENING_SECONDS
    # One who was removed and then erased keeps all newcomers out, so that must not last.
    lapsed = set() if is_same_evening else {FORGOTTEN}
    removed = tuple({*old.removed, *latest.removed} - lapsed)
    if host.id in removed:
        raise Refusal(Why.REMOVED, host=latest.host_id)
    game = pack.game
    if (players := _seat_count(old, game)) is None:
        raise Refusal(Why.UNKNOWN_CONTROL)

    def again(seat: Seat) -> Seat:
        if seat.person is None:
            return Seat(character=seat.character, level=seat.level)
        if seat.person.id in (FORGOTTEN, *removed):
            return Seat()
        if seat.person.id == host.id:
            return Seat(person=host)
        return Seat(person=seat.person, invited_until=now + lobby.INVITATION_SECONDS)

    values = _values(old, game, rules)
    longest_break = max(EVENING_SECONDS, SERIES_TURNS * latest.setup.turn_time)
    table = replace(
        lobby.new_table(now, pack, host, old.guild_id, old.channel_id, values),
        seats=tuple(map(again, old.seats)),
        reach=old.reach,
        visited_id=old.visited_id,
        rematch_of=latest.id,
        removed=removed,
        series=so_far(latest) if now - latest.clock_at <= longest_break else Series(),
    )
    table = lobby.with_invitations_renewed(table, now)
    table = lobby.set_options(table, now, host.id, {"players": players})
    return replace(table, is_size_chosen=old.is_size_chosen and game.id == old.game.id)


def _values(old: Table, game: Game, rules: HouseRules) -> dict[str, Value]:
    """Another game takes the server's defaults for it, over what the host chose for the table."""
    setup = old.setup.as_dict()
    if game.id == old.game.id:
        return changes_in(game, old.values) | setup
    usual = rules.values_for(old.game)
    chosen = {name: value for name, value in setup.items() if value != usual.get(name)}
    # A private evening stays private, whoever made it so.
    return chosen | {"invite_only": old.setup.invite_only} | rules.changes_to(game)


def _win_for(seat: Seat) -> Win:
    if person := seat.person:
        return Win(user_id=person.id, name=person.name, handle=person.handle)
    return Win(character=seat.character)


def _seat_count(old: Table, game: Game) -> int | None:
    """The old size for the same game, or else near the usual, with a seat for every person."""
    players = next(option for option in game.options.declared() if option.name == "players")
    people = sum(person.id != FORGOTTEN for person in old.people)
    most = len(old.seats) + game.options().players
    sizes = filter(players.accepts, range(people, most))
    best = len(old.seats) if game.id == old.game.id else game.options().players
    return min(sizes, key=lambda size: abs(size - best), default=None)
