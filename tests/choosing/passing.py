"""The pass in Hearts, at a table made without Discord. Each user id is its seat plus one."""

from dataclasses import replace

from bot.table.clocks.deadlines import next_deadline
from bot.table.moves import play
from rules import Match
from tests.games.tables import seated


def dealt(*, text_only=False, **setup):
    table = seated(Match.start("hearts", seed=b"pass"), text_only=text_only)
    return table.but(setup=replace(table.setup, **setup))


def press(table, at, step, now=0):
    return play.choose(table, now, table.seats[at].person.id, table.revision, f"step {step}")


def pick(table, at, cards, now=0):
    for card in cards:
        table = press(table, at, f"pick {card}", now)
    return table


def confirm(table, at, cards=None, now=0):
    cards = cards or table.dealt.view(at).hand[:3]
    return press(pick(table, at, cards, now), at, f"confirm {' '.join(map(str, cards))}", now)


def pass_as(table, now, choose):
    """Every person confirms what `choose(match)` would pass, and the pass is played."""
    match, cards = table.dealt, {at: [] for at in range(len(table.seats))}
    while table.but(match=match).is_choosing:
        move = choose(match)
        cards[match.turn].append(move.card)
        match = match.play(move)
    for at in table.awaited:
        table = confirm(table, at, cards[at], now)
    return played(table, now)


def played(table, now=0):
    """As the bot goes on once nobody is awaited. Its AI passes the last card of a hand."""
    while table.is_choosing:
        assert play.goes_on_by_itself(table)
        move = play.unasked_move(table) or table.dealt.legal_moves()[-1]
        table = play.play_unasked(table, now, move)
    return table


def at_time(table, now):
    """With each deadline until then met as it came."""
    while (deadline := next_deadline(table)).at <= now:
        table = deadline.then(table, deadline.at)
    return table
