"""Everyone's clock starts at the deal, and nobody's choice or absence touches another's."""

from dataclasses import replace

import pytest

from bot.pages.messages import Kind, wanted
from bot.pages.personal.my_games import Listing, games_page
from bot.table.clocks import excusing, time_share
from bot.table.clocks.deadlines import QUIET_SECONDS, turn_ends_at
from bot.table.clocks.downtime import Span
from bot.table.clocks.future_times import brought_back
from bot.table.clocks.quiet_hours import QuietHours
from bot.table.model import Happening, Phase
from bot.table.options import DAY, HOUR
from bot.table.refusal import Refusal
from bot.table.seats import seating
from tests.choosing.passing import at_time, confirm, dealt, pick, played
from tests.games.tables import text_of
from tests.packs import WORDS


def reminded(table, kind):
    return sorted(key.user_id - 1 for key in wanted(table) if key.kind is kind)


def ends(table):
    return {at: turn_ends_at(table, at) for at in table.awaited}


def with_quiet_hours(table, at, hours):
    person = replace(table.seats[at].person, quiet=QuietHours(0, hours * 60, "UTC"))
    return table.with_seat(at, person=person)


def test_all_are_noticed_warned_and_covered_together():
    table = at_time(dealt(), QUIET_SECONDS)
    assert reminded(table, Kind.NOTICE) == [0, 1, 2, 3]
    table = confirm(table, 2, now=30)
    assert reminded(table, Kind.NOTICE) == [0, 1, 3]
    table = at_time(table, 119)
    assert (reminded(table, Kind.NOTICE), reminded(table, Kind.WARNING)) == ([], [0, 1, 3])

    table = at_time(table, 120)
    assert [seat.missed for seat in table.seats] == [1, 1, 0, 1]
    assert {one.user_id for one in played(table).new_moves} == {None, 3}


def test_picking_puts_off_the_notice_and_buys_no_time():
    table = dealt()
    table = at_time(pick(table, 0, table.dealt.view(0).hand[:1], now=15), QUIET_SECONDS)
    assert reminded(table, Kind.NOTICE) == [1, 2, 3]
    assert {*ends(table).values()} == {120}


def test_a_pass_that_everyone_lets_go_is_put_away_and_keeps_its_picks():
    table = dealt()
    table = at_time(pick(table, 1, table.dealt.view(1).hand[:2]), 120)
    assert table.phase is Phase.PUT_AWAY

    table = seating.resume(table, 5000, 2, table.channel_id)
    assert table.awaited == [1] and len(table.seats[1].picked) == 2


def test_a_resumed_pass_asks_only_those_who_had_not_chosen_and_afresh():
    table = seating.put_away(at_time(confirm(dealt(), 0), 100), 100, Happening.NO_ACCESS)
    table = seating.resume(table, 5000, 1, table.channel_id)
    assert ends(table) == dict.fromkeys([1, 2, 3], 5120)
    assert not reminded(table, Kind.WARNING)


def test_coming_back_restarts_only_ones_own_clock_and_only_once():
    table = at_time(dealt().with_seat(0, missed=2).with_seat(1, missed=2), 30)
    assert table.awaited == [2, 3]
    table = seating.come_back(seating.come_back(table, 40, 1), 45, 2)
    assert ends(table) == {0: 70, 1: 75, 2: 120, 3: 120}
    with pytest.raises(Refusal, match="TOO_LATE"):
        seating.come_back(at_time(table, 70), 71, 1)


def test_leaving_gives_the_others_no_new_clock():
    table = dealt()
    table = seating.leave(table, 100, table.turn + 1)
    assert {*ends(table).values()} == {120}


def test_a_slow_pass_takes_one_turn_and_each_has_their_own_quiet_hours():
    table = at_time(with_quiet_hours(dealt(turn_time=DAY // 2), 3, hours=8), HOUR)
    assert reminded(table, Kind.WARNING) == [0, 1, 2]
    assert ends(table) == {0: 12 * HOUR, 1: 12 * HOUR, 2: 12 * HOUR, 3: 20 * HOUR}
    table = at_time(confirm(table, 0, now=HOUR), 9 * HOUR)
    assert reminded(table, Kind.WARNING) == [1, 2, 3]
    assert at_time(table, 12 * HOUR).awaited == [3]


def test_my_games_has_the_pass_as_everyones_turn_until_they_choose():
    def listed(table, at):
        return text_of(games_page(WORDS, at + 1, [Listing(table, "url", None, True)], [], [], 0))

    table = with_quiet_hours(dealt(turn_time=DAY // 2), 3, hours=8)
    yours, theirs = (WORDS.say(f"games-state.{state}") for state in ("yours", "theirs"))
    assert all(yours in listed(table, at) for at in range(4))
    assert f"<t:{12 * HOUR}:" in listed(table, 0) and f"<t:{20 * HOUR}:" in listed(table, 3)
    assert theirs in listed(confirm(table, table.turn), table.turn)


def test_each_is_charged_their_own_time_and_not_the_wait_for_others():
    table = time_share.shared(dealt(), 1200)
    for at, now in enumerate((40, 10, 90, 25)):
        table = confirm(table, at, now=now)
    assert [seat.seconds_used for seat in played(table, 95).seats] == [40, 10, 90, 25]


@pytest.mark.parametrize(("turn_time", "ends_at"), [(120, 1120), (DAY, DAY + 900)])
def test_downtime_is_given_back_to_everyone(turn_time, ends_at):
    table = at_time(confirm(dealt(turn_time=turn_time), 0), 100)
    table = excusing.excused(table, downtime := [Span(100, 1000)])
    assert ends(table) == dict.fromkeys([1, 2, 3], ends_at)
    assert excusing.excused(table, downtime) is table


def test_a_pass_that_could_not_be_shown_costs_nobody_their_turn():
    table = at_time(excusing.stop_clock(at_time(dealt(), 90), 90, 0), 1000)
    assert table.awaited == [0, 1, 2, 3] and not reminded(table, Kind.WARNING)
    assert {*ends(excusing.start_clock(table, 1000, 0)).values()} == {1120}


def test_a_seats_clock_that_ran_ahead_is_brought_back():
    table = brought_back(dealt().with_fresh_clock_for(1, 10 * DAY), 50)
    assert ends(table) == {0: 120, 1: 170, 2: 120, 3: 120}
