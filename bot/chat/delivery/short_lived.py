"""The private answers about one table that are to be deleted, each with the token that can."""

from dataclasses import dataclass

from bot.chat.replies import Token
from bot.pages.lifetimes import Topic, is_spent
from bot.table.model import Table


@dataclass
class Answer:
    message_id: int
    token: Token
    then: Table
    presses: int = 0  # that are being handled, and may yet turn it into something else


class ShortLived:
    def __init__(self) -> None:
        self._answers: dict[tuple[int, Topic], Answer] = {}

    def add(self, user_id: int, topic: Topic, answer: Answer) -> list[Answer]:
        """Returns the one that it replaces, if any."""
        self.keep(answer.message_id)
        older = self._answers.get((user_id, topic))
        self._answers[user_id, topic] = answer
        return [older] if older else []

    def keep(self, message_id: int) -> None:
        """This message is no longer what it was, and is not to be deleted for that."""
        kept = self._answers.items()
        self._answers = {key: one for key, one in kept if one.message_id != message_id}

    def hold(self, message_id: int, presses: int) -> None:
        """A press on this message has begun, or with -1, has been answered."""
        for answer in self._answers.values():
            if answer.message_id == message_id:
                answer.presses = max(0, answer.presses + presses)

    def take_spent(self, table: Table) -> list[Answer]:
        spent = [
            (user_id, topic)
            for (user_id, topic), one in self._answers.items()
            if not one.presses and is_spent(topic, user_id, one.then, table)
        ]
        return [self._answers.pop(key) for key in spent]
