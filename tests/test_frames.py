"""Where a message's next frame stands in the queues of a full process."""

from bot.chat.delivery.live_message import Frame, LiveMessage, Urgency
from bot.pages.messages import TABLE


def waiting(urgency):
    message = LiveMessage(TABLE)
    message.add(Frame(table=None), urgency)
    return message


def test_a_turn_that_has_queued_for_the_rate_limit_is_drawn_before_other_turns():
    turn, catching_up = waiting(Urgency.TURN), waiting(Urgency.CATCH_UP)
    turn.holds_place()
    catching_up.holds_place()
    assert Urgency.CLICK < turn.urgency < Urgency.TURN < catching_up.urgency


def test_a_waiting_message_tells_its_queue_when_it_is_pressed():
    message, told = LiveMessage(TABLE), []
    message.on_hurried = lambda: told.append(message.urgency)
    message.clicked(None)
    message.add(Frame(table=None), Urgency.TURN)
    assert told == [Urgency.CLICK]
