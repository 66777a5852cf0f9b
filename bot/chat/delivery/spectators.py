"""Those who watch one table, each on an ephemeral message that lasts as long as its token."""

from bot.chat.delivery.live_message import LiveMessage
from bot.chat.replies import Token
from bot.layout import Picture
from bot.pages.messages import Kind, MessageKey
from bot.store.games.messages import Address
from bot.table.model import Person, Table

MOST_SPECTATORS = 10


class Spectators:
    """Kept apart from the players' messages, so that play never waits for one of these."""

    def __init__(self) -> None:
        self._views: dict[int, tuple[Person, LiveMessage]] = {}
        self._drawn: tuple[Picture, bytes] | None = None

    @property
    def messages(self) -> list[LiveMessage]:
        return [message for _, message in self._views.values()]

    def reader_of(self, key: MessageKey) -> Person | None:
        view = self._views.get(key.user_id) if key.kind is Kind.WATCH else None
        return view[0] if view else None

    def view_of(self, user_id: int) -> LiveMessage | None:
        return self._views[user_id][1] if user_id in self._views else None

    def take_seated(self, table: Table) -> list[LiveMessage]:
        """The views of those who have since sat down, and so watch no more."""
        seated = [user_id for user_id in self._views if table.seat_of(user_id) is not None]
        return [self._views.pop(user_id)[1] for user_id in seated]

    def admit(self, person: Person, token: Token, address: Address | None) -> LiveMessage | None:
        """Their one view, which replaces any other of theirs. None if there is no room."""
        self.drop_lapsed(token.received_at)
        message = self.view_of(person.id)
        if message is None and len(self._views) >= MOST_SPECTATORS:
            return None
        if message is None or address is None or message.address != address:
            message = LiveMessage(MessageKey(Kind.WATCH, person.id), address)
        message.clicked(token, can_repost=False)
        self._views[person.id] = person, message
        return message

    def drop_lapsed(self, now: float) -> None:
        for user_id, (_, message) in list(self._views.items()):
            if not (message.token and message.token.is_fresh(now)):
                del self._views[user_id]
        if not self._views:
            self._drawn = None

    def image_of(self, picture: Picture) -> bytes | None:
        """All of them see the table's own picture, so it is drawn once."""
        return self._drawn[1] if self._drawn and self._drawn[0] == picture else None

    def note_drawn(self, picture: Picture, image: bytes) -> None:
        if self._views:
            self._drawn = picture, image
