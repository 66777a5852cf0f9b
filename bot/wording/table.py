"""A game in progress or over, in the words that all games share."""

from bot.table.deadlines import RESUME_DAYS, turn_ends_at
from bot.table.model import Happening, Table
from bot.wording.grammar import countdown, mention
from bot.wording.names import escaped, person_name
from bot.wording.reader import Reader

YOUR_TURN = "**Your turn.**"
NEXT_DEAL = "-# The next hand is dealt in a moment."
WHERE_CARDS_ARE = "-# Press **My hand** to see your cards and play."
COVERED = "**An AI is playing for you.** Press **I'm back** to take over."
NOT_AT_TABLE = "You're no longer at this table."
DMS_CLOSED = "I can't send you DMs, so your cards are here instead. **My hand** opens them again."
TABLE_MOVED = "The table is at the bottom of the channel."
NO_PICTURES = "-# Playing in text, because I lack the Attach Files permission here."
LEFT_TABLE = "You've left the table."
LEFT_GAME = "You've left the game. An AI has your seat."
ENDED = "The table is closed."
SEAT_GIVEN = "The AI has that seat for good."
SEAT_TAKEN = "The seat is yours."
RESUMED = "The game is back on."
WHICH_SEAT = "Whose seat would you like to take over?"
WHICH_ABSENTEE = "Whose seat should the AI keep for good?"
WHICH_GAME = "Which game would you like to go on with, here?"
HAND_IS_ABOVE = "Your hand is in this DM, above. **My hand** on the table opens it too."
HOW_TO_RESUME = f"Its players can pick it up for {RESUME_DAYS} days, with **Resume** or `/resume`."

_NEWS = {
    Happening.DECLINED: "{who} can't make it.",
    Happening.INVITATION_EXPIRED: "The invitation to {who} has expired.",
    Happening.LEFT: "{who} left.",
    Happening.TOOK_SEAT: "{who} took over a seat.",
    Happening.REPLACED: "An AI now has {who}'s seat for good.",
    Happening.RESUMED: "{who} resumed the game.",
    Happening.ENDED: "{who} ended this table.",
    Happening.ABANDONED: "Everyone has left, so this table is closed.",
    Happening.EXPIRED: "Nobody came back, so this table is closed.",
    Happening.IDLE: "Nobody is playing, so the game is put away.",
    Happening.CHANNEL_GONE: "The table's channel is gone, so I've cleared it away.",
    Happening.THREAD_LOCKED: "The table's thread is locked, so I've cleared it away.",
    Happening.NO_ACCESS: (
        "I lost the View Channel or Send Messages permission there, so I've cleared the table away."
    ),
    Happening.BOT_REMOVED: "I was removed from the server, so I've cleared the table away.",
}


def heading(title: str, *details: str) -> str:
    return (
        f"### {title}\n-# {' · '.join(filter(None, details))}" if any(details) else f"### {title}"
    )


def small_heading(*details: str) -> str:
    """One quiet line, which leaves a phone's screen to the cards."""
    return f"-# {' · '.join(filter(None, details))}"


def hand_number(number: int) -> str:
    return f"Hand {number}" if number > 1 else ""


def shuffle_fingerprint(fingerprint: str) -> str:
    return f"-# Shuffle sealed as {fingerprint}"


def news(table: Table) -> str:
    """The latest news, until a round of moves has passed or the table is no longer live."""
    latest = table.news
    if latest is None or table.revision - latest.revision > len(table.seats):
        return ""
    return _NEWS[latest.what].format(
        who=escaped(person_name(latest.who, table)) if latest.who else "Someone"
    )


def turn_of(seat: int, reader: Reader) -> str:
    return YOUR_TURN if seat == reader.seat else f"**{reader.whose(seat)} turn.**"


def winners(seats: tuple[int, ...], reader: Reader, *, is_one_side: bool) -> str:
    if len(seats) == 1:
        return f"{reader.does(seats[0], 'win', 'wins')}!"
    if len(seats) == len(reader.names):
        return "It's a draw!"
    return f"{reader.group(seats)} {'win' if is_one_side else 'share the win'}!"


def says(name: str, line: str) -> str:
    return f"{name}: “{line}”"


def hint(words: str) -> str:
    return f"**Hint:** {words}"


def notice(table: Table, user_id: int) -> str:
    return f"{mention(user_id)}, it's your turn in {table.game.title}."


def warning(table: Table, user_id: int) -> str:
    then = "An AI steps in" if len(table.present) > 1 else "The game is put away"
    return f"{mention(user_id)}, it's still your turn. {then} {countdown(turn_ends_at(table))}."


def covered(table: Table, user_id: int) -> str:
    return f"{mention(user_id)}, an AI is playing for you in {table.game.title}."


def dms_closed_in_channel(user_id: int) -> str:
    return f"{mention(user_id)}, I can't send you DMs. Press **My hand** to see your cards here."


def resume_label(table: Table) -> str:
    return f"{table.game.title}, hand {table.dealt.hand_number}"
