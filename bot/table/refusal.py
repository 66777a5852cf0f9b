"""Why someone cannot do what they asked. Each reason has a message in `refusals.ftl`."""

from enum import Enum, auto
from typing import Any


class Why(Enum):
    # Finding the table
    NO_TABLE = auto()
    SEVERAL_TABLES = auto()
    TABLE_GONE = auto()
    TABLE_ELSEWHERE = auto()
    UNREADABLE = auto()
    UNKNOWN_CONTROL = auto()
    UNKNOWN_COMMAND = auto()
    # Opening one
    CHANNEL_BUSY = auto()
    TOO_MANY_TABLES = auto()
    MISSING_PERMISSIONS = auto()
    NO_THREAD = auto()
    SERVERS_ONLY = auto()
    BAD_OPTION = auto()
    NO_SUCH_OPTION = auto()
    CLASHING_OPTIONS = auto()
    WRONG_CHANNEL = auto()
    # Its phase
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    PUT_AWAY = auto()
    NOT_PUT_AWAY = auto()
    NOTHING_TO_RESUME = auto()
    RESUME_IN_SERVER = auto()
    OVER = auto()
    NOT_OVER = auto()
    # Seats
    HOST_ONLY = auto()
    HOST_OR_MODERATOR = auto()
    NOT_SEATED = auto()
    DID_NOT_PLAY = auto()
    ALREADY_SEATED = auto()
    FULL = auto()
    INVITE_ONLY = auto()
    SEAT_TAKEN = auto()
    SEATS_IN_USE = auto()
    TOO_FEW_PEOPLE = auto()
    SAW_ANOTHER_HAND = auto()
    NOT_AWAY = auto()
    NO_SEAT = auto()
    JOINED_LATE = auto()
    TOO_LATE = auto()
    ALREADY_ASKED = auto()
    PLAYS_ALONE = auto()
    REQUEST_CLOSED = auto()
    NOT_YOUR_REQUEST = auto()
    ARRANGED = auto()
    # Invitations
    INVITE_SELF = auto()
    INVITE_BOT = auto()
    INVITE_SEATED = auto()
    INVITE_TWICE = auto()
    INVITE_CANNOT_SEE = auto()
    NOT_YOUR_INVITATION = auto()
    INVITATION_CLOSED = auto()
    # Moves
    OUTDATED = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    NO_HINTS = auto()
    TOO_FAST = auto()
    # Nights
    NIGHT_OVER = auto()
    NIGHT_HERE = auto()
    NIGHT_NEEDS_THREADS = auto()
    NIGHT_ROUNDS = auto()
    NIGHTS_BY_ORGANISERS = auto()
    TOO_MANY_NIGHTS = auto()
    TOO_MANY_OWN_NIGHTS = auto()
    NIGHT_ORGANISER_ONLY = auto()
    NIGHT_TOO_FEW = auto()
    NIGHT_FULL = auto()
    NIGHT_LAST_ROUND = auto()
    NIGHT_ALREADY_IN = auto()
    NIGHT_NOT_IN = auto()
    NIGHT_REMOVED = auto()
    NIGHT_NOT_THEM = auto()
    NIGHT_REMOVE_SELF = auto()
    # Their times
    WEEKLY_NEEDS_TIME = auto()
    TIME_UNREADABLE = auto()
    TIME_WHICH_HOUR = auto()
    TIME_WHICH_DATE = auto()
    TIME_NO_HOUR = auto()
    TIME_NO_ZONE = auto()
    TIME_SKIPPED = auto()
    TIME_TWICE = auto()
    TIME_PAST = auto()
    TIME_TOO_FAR = auto()
    UNKNOWN_ZONE = auto()
    # Profiles and house rules
    BLANK_NAME = auto()
    LONG_NAME = auto()
    MISLEADING_NAME = auto()
    MANAGERS_ONLY = auto()
    # The server's word, and limits on pestering
    MODERATORS_ONLY = auto()
    BARRED = auto()
    CANNOT_BAR = auto()
    BAD_ROLE = auto()
    SHUT_OUT = auto()
    SILENCED = auto()
    CANNOT_CHECK = auto()
    REMOVED = auto()
    NOT_AT_TABLE = auto()
    INVITE_UNWANTED = auto()
    TOO_MANY_INVITATIONS = auto()
    TOO_OFTEN = auto()
    THREADS_NOT_YOURS = auto()


class Refusal(Exception):
    """Nothing has changed, and the person should be told why."""

    def __init__(self, why: Why, **facts: Any) -> None:
        super().__init__(why.name)
        self.why = why
        self.facts = facts
