"""All the messages of one table, and which of them each change is worth a frame on."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace

from bot.chat.delivery.large_tables import KEPT_BY_TABLE, kept_back
from bot.chat.delivery.live_message import Frame, LiveMessage, Urgency
from bot.chat.delivery.short_lived import Answer, ShortLived
from bot.chat.delivery.spectators import Spectators
from bot.chat.replies import Token
from bot.pages.game.second_tap import Press
from bot.pages.lifetimes import Topic
from bot.pages.messages import TABLE, Kind, MessageKey, wanted
from bot.runtime.forwarded import ShortLivedAnswer
from bot.store.games.messages import Address
from bot.table.model import Person, Phase, Table
from bot.table.moves.play import goes_on_by_itself, hold
from bot.wording.markup import link_to

HAND_PANELS = 3  # for each player
FLUSH_SECONDS = 10  # how long a handler waits for messages to be current

_HANDS = (Kind.DM, Kind.PANEL)
_PLAYED_ON = (Kind.TABLE, *_HANDS)

StartWriter = Callable[["TableMessages", LiveMessage], None]


class _Change:
    """What a new state of the table means for its messages."""

    def __init__(self, old: Table | None, table: Table) -> None:
        self.table = table
        self.has_moved = not old or (old.revision, old.sheet) != (table.revision, table.sheet)
        self.must_see = self.has_moved and hold(table) > 0
        self.goes_on = goes_on_by_itself(table)
        self.is_passing = self.goes_on and not table.sheet  # another frame will soon replace it
        self.is_routine = self.is_passing and old is not None and table.revision > old.revision
        self.is_awaited = self.must_see and old is not None and goes_on_by_itself(old)
        self.has_new_phase = old is not None and old.phase is not table.phase and not table.sheet
        self._kept_back = kept_back(table)

    def kept_by(self, key: MessageKey) -> int:
        if key == TABLE and self._kept_back and self.table.has_private_hands:
            return 0 if self.has_new_phase else KEPT_BY_TABLE
        return self._kept_back.get(key.user_id, 0) if key.kind in _HANDS else 0

    def in_order(self, keys: set[MessageKey]) -> list[MessageKey]:
        """As they are to be drawn. At a large table, the hand that is to move comes first."""
        if not self._kept_back:
            return sorted(keys)
        return sorted(keys, key=lambda key: (self.kept_by(key), key))


class TableMessages:
    def __init__(
        self, table: Table, addresses: dict[MessageKey, Address], start_writer: StartWriter
    ) -> None:
        self._table = table
        self._messages = {key: LiveMessage(key, address) for key, address in addresses.items()}
        if not table.can.hold_channel:  # never posted, but its writer settles the table
            self._messages[TABLE] = LiveMessage(TABLE)
        self._focus: dict[int, MessageKey] = {}  # the message that each player last clicked
        self._tokens: dict[int, Token] = {}  # each player's last interaction in the channel
        self._languages: dict[int, str] = {}  # kept for the last word to someone who leaves
        self._can_attach = True
        self._is_resting = False
        self._chatter = 0
        self._announced: Table | None = None
        self._start_writer = start_writer
        self._awaited: list[Frame] = []
        self._is_under_way = False  # whether this round has waited for an AI's move to be seen
        self._short_lived = ShortLived()
        self.spectators = Spectators()
        self.has_had_request = False  # by token: the answer to the first may be its message

    def __getitem__(self, key: MessageKey) -> LiveMessage:
        if key not in self._messages:
            self._messages[key] = LiveMessage(key)
        return self._messages[key]

    @property
    def table(self) -> Table:
        return self._table

    @property
    def can_attach(self) -> bool:
        return self._can_attach

    @property
    def is_resting(self) -> bool:
        """Whether the table's message is about to be out of reach, with more to come."""
        return self._is_resting and self._table.is_live

    @property
    def chatter(self) -> int:
        """How many messages have been posted below the table."""
        return self._chatter

    @property
    def url(self) -> str:
        table, address = self._table, self[TABLE].address
        channel = link_to(table.server_id, table.channel_id)
        return f"{channel}/{address.message_id}" if address else channel

    @property
    def is_settled(self) -> bool:
        """Whether every message is up to date, and nothing will happen until someone acts."""
        is_writing = any(message.is_writing for message in self._messages.values())
        is_waiting = self._announced is self._table and not goes_on_by_itself(self._table)
        return is_waiting and not is_writing

    def has_shown(self, table: Table) -> bool:
        return self._announced is not None and self._announced.version == table.version

    def with_id(self, message_id: int) -> LiveMessage | None:
        for message in self._messages.values():
            if message.address and message.address.message_id == message_id:
                return message
        return None

    def panel_of(self, user_id: int) -> LiveMessage | None:
        return self._messages.get(MessageKey(Kind.PANEL, user_id))

    def panels_of(self, user_id: int) -> list[LiveMessage]:
        keys = (MessageKey(Kind.PANEL, user_id, age) for age in range(HAND_PANELS))
        return [self._messages[key] for key in keys if key in self._messages]

    def token_of(self, user_id: int) -> Token | None:
        return self._tokens.get(user_id)

    def goes_by_dm(self, message: LiveMessage) -> bool:
        if message.key.kind in (Kind.NOTICE, Kind.WARNING, Kind.REQUEST):
            if message.address:
                return message.address.channel_id != self._table.channel_id
            return self._plays_by_dm(message.key.user_id)
        return message.key.kind is Kind.DM

    def language_of(self, key: MessageKey) -> str:
        """The table's own message is everyone's. Each other is in the language of its person."""
        table, user_id = self._table, key.user_id
        if key == TABLE:
            return table.language
        if spectator := self.spectators.reader_of(key):
            return spectator.language or table.language
        if table.person(user_id):
            self._languages[user_id] = table.language_of(user_id)
        return self._languages.get(user_id, table.language)

    def place_of(self, message: LiveMessage) -> Hashable:
        """The same for the messages that Discord is likely to refuse together."""
        key = message.key
        is_shared = key.kind in (Kind.TABLE, Kind.PANEL, Kind.WATCH)
        return self._table.id, self._table.channel_id if is_shared else key

    def show(self, table: Table) -> None:
        """Give a frame to each message that should show this change, and start its writer.

        An AI's turn goes only to the message that each player is using. The rest catch up at a
        person's turn.
        """
        change = _Change(self._announced, table)
        self._announced = self._table = table
        urgency = self._urgency_of_turn()
        if change.has_moved:
            self._awaited = []
            self._is_under_way = change.goes_on and (self._is_under_way or change.is_awaited)
        watched = {self._focus_of(person.id) for person in table.present}
        for key in change.in_order(wanted(table) | self._messages.keys()):
            if keeping := change.kept_by(key):
                self._show_onlooker(key, change, keeping, is_watched=key in watched)
            elif key in watched:
                self._show_watched(key, change, urgency)
            else:
                self._show_unwatched(key, change)
        self._delete(self._short_lived.take_spent(table))
        for message in self.spectators.take_seated(table):
            self._end(message)
        for message in self.spectators.messages:
            self._show_spectator(message)

    def refresh(self, key: MessageKey) -> Frame:
        frame = Frame(self._table)
        self._add(key, frame, Urgency.TURN)
        return frame

    def repost_table(self) -> None:
        self[TABLE].repost()
        self.refresh(TABLE)

    def open_panel(self, user_id: int, token: Token, address: Address | None = None) -> LiveMessage:
        """Follow the table on another hand panel. The last few stay current too."""
        if address:
            self._short_lived.keep(address.message_id)
        if address and (taken_over := self.with_id(address.message_id)):
            del self._messages[taken_over.key]  # one message, one writer
        for age in reversed(range(HAND_PANELS - 1)):
            if older := self._messages.pop(MessageKey(Kind.PANEL, user_id, age), None):
                older.superseded()
                self._messages[older.key] = older
        key = MessageKey(Kind.PANEL, user_id)
        panel = self._messages[key] = LiveMessage(key, address)
        panel.clicked(token)
        self.note_focus(user_id, key)
        return panel

    def open_watch(self, person: Person, token: Token, address: Address | None) -> bool:
        older = self.spectators.view_of(person.id)
        if (message := self.spectators.admit(person, token, address)) is None:
            return False
        if address:
            self._short_lived.keep(address.message_id)
        if older and older is not message:
            self._end(older)
        self._show_spectator(message)
        return True

    def note_answer(self, user_id: int, sent: ShortLivedAnswer, token: Token) -> None:
        """A private answer is its handler's to write, and is deleted from here."""
        answer = Answer(sent.message_id, replace(token, is_own=sent.is_own), self._table)
        if sent.topic is Topic.HINT and sent.revision != self._table.revision:
            self._delete([answer])  # its turn ended while it was on its way
            return
        self._delete(self._short_lived.add(user_id, sent.topic, answer))
        self._delete(self._short_lived.take_spent(self._table))

    def note_click(self, message_id: int, press: Press | None) -> None:
        """Before its handler runs, so that the first frame to follow knows of it."""
        self._short_lived.hold(message_id, 1)
        if message := self.with_id(message_id):
            message.pressed(press)

    def note_answered(self, message_id: int) -> None:
        self._short_lived.hold(message_id, -1)
        self._delete(self._short_lived.take_spent(self._table))

    def note_focus(self, user_id: int, key: MessageKey) -> None:
        if key.kind in _PLAYED_ON:
            self._focus[user_id] = key

    def note_token(self, user_id: int, token: Token) -> None:
        self._tokens[user_id] = token

    def note_attaching(self, *, is_allowed: bool) -> None:
        self._can_attach = is_allowed

    def note_resting(self, *, is_resting: bool) -> None:
        self._is_resting = is_resting

    def note_chatter(self) -> None:
        self._chatter += 1

    def note_posted(self) -> None:
        """The table has a new message. Others link to it, and invitations wait to go below it."""
        self._chatter = 0
        for key in sorted(wanted(self._table) - {TABLE}):
            self._add(key, Frame(self._table), Urgency.CATCH_UP)

    async def seen(self, seconds: float) -> bool:
        """Wait until the frame that must be seen is on the messages being watched, or give up."""
        await _wait_for(self._awaited, seconds)
        return all(frame.done.is_set() for frame in self._awaited)

    async def flush(self, user_id: int | None = None) -> None:
        """Wait until the table's message is current, and with it all of this person's."""
        keys = [key for key in self._messages if key == TABLE or key.user_id == user_id]
        await _wait_for([*map(self.refresh, keys)], FLUSH_SECONDS)

    async def is_refused(self, key: MessageKey) -> bool:
        """False while it is still being tried."""
        await _wait_for([self.refresh(key)], FLUSH_SECONDS)
        message = self[key]
        is_given_up = message.refusals > 0 or not message.is_writing
        return key in wanted(self._table) and message.address is None and is_given_up

    def _urgency_of_turn(self) -> Urgency:
        if self._table.phase is Phase.LOBBY and not self[TABLE].address:
            return Urgency.CLICK  # all that answers a Rematch, so people press until it comes
        return Urgency.UNDER_WAY if self._is_under_way else Urgency.TURN

    def _show_watched(self, key: MessageKey, change: _Change, urgency: Urgency) -> None:
        frame = Frame(change.table, change.must_see)
        if change.must_see:
            self._awaited.append(frame)
        can_wait = change.is_passing and not change.must_see
        self._add(key, frame, Urgency.AI_TURN if can_wait else urgency)

    def _show_unwatched(self, key: MessageKey, change: _Change) -> None:
        table = change.table
        # Everyone looks to the table for the deal and the result, however busy the process is.
        if key.kind not in _PLAYED_ON or (key == TABLE and change.has_new_phase):
            self._add(key, Frame(table), Urgency.TURN)
        elif not change.is_routine:
            is_needed = key.kind is Kind.DM and self._may_wait_on_dm(key.user_id)
            frame = Frame(table, change.must_see and table.sheet)
            self._add(key, frame, Urgency.TURN if is_needed else Urgency.CATCH_UP)

    def _show_onlooker(
        self, key: MessageKey, change: _Change, keeping: int, *, is_watched: bool
    ) -> None:
        """Nobody waits for this frame, and the next may replace it."""
        if is_watched or not change.is_routine:
            self._add(key, Frame(change.table, keeping=keeping), Urgency.CATCH_UP)

    def _add(self, key: MessageKey, frame: Frame, urgency: Urgency) -> None:
        if self[key].add(frame, urgency):
            self._start_writer(self, self[key])

    def _show_spectator(self, message: LiveMessage) -> None:
        if message.add(Frame(self._table), Urgency.SPECTATOR):
            self._start_writer(self, message)

    def _delete(self, answers: list[Answer]) -> None:
        for answer in answers:
            address = Address(self._table.channel_id, answer.message_id)
            message = LiveMessage(MessageKey(Kind.ANSWER), address)
            message.posted(address, answer.token)
            self._end(message)

    def _end(self, message: LiveMessage) -> None:
        message.ended()
        if message.add(Frame(self._table), Urgency.CATCH_UP):
            self._start_writer(self, message)

    def _focus_of(self, user_id: int) -> MessageKey:
        dm = MessageKey(Kind.DM, user_id)
        return self._focus.get(user_id, dm if dm in self._messages else TABLE)

    def _may_wait_on_dm(self, user_id: int) -> bool:
        """They have no other hand, or have yet to show with a move which one they are using."""
        table, at = self._table, self._table.seat_of(user_id)
        is_first_turn = at is not None and table.may_move(at) and not table.seats[at].has_moved
        return is_first_turn or self._focus_of(user_id) == TABLE

    def _plays_by_dm(self, user_id: int) -> bool:
        dm, focus = MessageKey(Kind.DM, user_id), self._focus_of(user_id)
        token = self[focus].token  # a hand panel can be in the DM too, from /hand
        is_in_dm = focus == dm or (token is not None and token.in_dm)
        return is_in_dm and dm in wanted(self._table)


async def _wait_for(frames: list[Frame], seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for frame in frames:
                await frame.done.wait()
