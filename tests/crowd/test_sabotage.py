"""Each of the referee's checks fails when the bot is broken in its way."""

import pytest

from bot.chat.delivery import Delivery
from bot.chat.delivery.by_bot.sender import Sender
from bot.chat.replies import Reply
from bot.chat.router import Router
from bot.pages.game.viewpoint import Viewpoint
from bot.runtime.allowance import Limits
from bot.runtime.games.auto_play import AutoPlay
from bot.store.erasing.forgetting import Forgetting
from bot.store.games import results
from bot.table.moves import play
from bot.table.seats import seating


async def nothing(*args, **values):
    pass


def twice(function, before_each=lambda *args: None):
    async def doubled(*args, **values):
        for _ in range(2):
            before_each(*args)
            result = await function(*args, **values)
        return result

    return doubled


async def the_table_shows_a_hand(crowd, patch):
    patch.setattr(Viewpoint, "view", property(lambda one: one.table.dealt.view(one.seat or 0)))


async def everyone_gets_the_movers_buttons(crowd, patch):
    patch.setattr(Viewpoint, "mover", property(lambda one: one.table.turn))


async def erasing_reopens_the_deal(crowd, patch):
    patch.setattr(seating, "_hands_seen", lambda *args: set())
    room = crowd.room
    await room.bob.press(await room.bob.slash("forget-me"), "Erase everything")
    await room.bob.send(room.table, f"do:{(await room.saved()).id}:take:3")


async def clicks_are_ignored(crowd, patch):
    patch.setattr(Router, "click", nothing)


async def clicks_are_acknowledged_twice(crowd, patch):
    def forget(reply):
        reply._never_arrived()
        reply._response._response_type = None

    patch.setattr(Reply, "acknowledge", twice(Reply.acknowledge, forget))


async def totals_are_added_twice(crowd, patch):
    patch.setattr(results, "_add_to_standings", twice(results._add_to_standings))
    await crowd.room.bob.slash("leave")
    await crowd.room.alice.slash("end")


async def the_ai_never_moves(crowd, patch):
    patch.setattr(AutoPlay, "_go_on", nothing)


async def moves_do_nothing(crowd, patch):
    patch.setattr(play, "choose", lambda table, *_: table)


async def a_deleted_table_stays_away(crowd, patch):
    patch.setattr(Delivery, "note_deleted", nothing)
    await crowd.room.delete(await crowd.moderator.slash("play war", crowd.room.add_channel("war")))
    crowd.weights = {nothing: 1}


async def a_call_stays(crowd, patch):
    patch.setattr(Sender, "remove", nothing)
    lobby = await crowd.moderator.slash("play war", crowd.room.add_channel("war"))
    await crowd.moderator.press(lobby, "Call for players")
    crowd.weights = {nothing: 1}


async def a_handler_fails(crowd, patch):
    patch.delattr(Limits, "note_move")


async def erasing_misses_something(crowd, patch):
    patch.setattr(Forgetting, "clear_the_rest", nothing)
    crowd.weights = {nothing: 1}


@pytest.mark.spread(4)
@pytest.mark.parametrize(
    ("sabotage", "finding"),
    [
        (the_table_shows_a_hand, "leak: everyone is shown another's hand"),
        (everyone_gets_the_movers_buttons, "leak: .* is offered another's move"),
        (erasing_reopens_the_deal, "leak: .* has seen seats"),
        (clicks_are_ignored, "answer: none"),
        (clicks_are_acknowledged_twice, "answer: a second"),
        (totals_are_added_twice, "result: totals"),
        (the_ai_never_moves, "jam: .* waits for an AI"),
        (moves_do_nothing, "jam: .* takes no move"),
        (a_deleted_table_stays_away, "jam: .* has no message"),
        (a_call_stays, "ping: a call was left up"),
        (a_handler_fails, "error: .* a request failed"),
        (erasing_misses_something, "trace: "),
    ],
)
async def test_the_referee_notices(gather, patch, sabotage, finding):
    async with gather(0) as crowd:
        room = crowd.room
        await crowd.arrive()
        await room.start("frogs", friends=[room.bob, room.carol], turn_time=600)
        crowd.weights = {crowd.make_a_move: 1}
        await sabotage(crowd, patch)

        with pytest.raises(AssertionError, match=finding) as failure:
            await crowd.play(8)

    assert "seed 0" in failure.value.__notes__[0]
