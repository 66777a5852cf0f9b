"""The lobby, its invitations and its Setup panel."""

from collections.abc import Mapping

from bot.table.model import Person, Table
from bot.wording.grammar import about, count, countdown, listed, mention
from bot.wording.names import seat_names
from render.words import TEAMS
from rules.options import Value

OPEN_SEAT = "Open seat"
ANY_CHARACTER = "Any character"
SETUP_HEADING = "### Setup\n-# Changes show in the lobby at once."
SEATS_HELP = "Pick a seat. Its character plays if no friend takes it."
NO_LOBBIES = "No lobby is open in this server. Open one with `/play`."
LOBBIES_HEADING = "### Open lobbies"
STARTED = "The game is on."


def seat_line(table: Table, at: int, name: str) -> str:
    seat = table.seats[at]
    notes = []
    if seat.person and seat.person.id == table.host_id:
        notes.append("host")
    if seat.is_invited:
        notes.append("invited")
    if not seat.person and seat.level and table.game.has_levels:
        notes.append(seat.level)
    if any(len(side) > 1 for side in table.options.sides):
        notes.append(_team(table, at))
    return " · ".join([name or OPEN_SEAT, *notes])


def _team(table: Table, at: int) -> str:
    side = next(number for number, seats in enumerate(table.options.sides) if at in seats)
    return f"{TEAMS[side]} team {side + 1}"


def seat_label(table: Table, at: int) -> str:
    return f"Seat {at + 1}: {seat_names(table)[at] or OPEN_SEAT.lower()}"


def level_label(table: Table, level: str | None) -> str:
    return f"Skill: {level}" if level else f"Skill: as the table ({table.setup.skill})"


def length(minutes: float) -> str:
    return f"Takes {about(minutes)}"


def how_to_begin(table: Table, *, has_secret_hand: bool) -> str:
    notes = []
    if any(not seat.person for seat in table.seats):
        notes.append("**Start** fills the open seats with AI players.")
    if has_secret_hand and not table.in_dm:
        notes.append("Everyone seated gets their cards by DM.")
    return "-# " + " ".join(notes) if notes else ""


def quick_label(values: Mapping[str, Value]) -> str:
    return f"Quick game to {listed(map(str, values.values()))}"


def banner_alt(table: Table) -> str:
    names = [name or OPEN_SEAT.lower() for name in seat_names(table)]
    return f"The lobby of {table.game.title}, with {listed(names)}."


def invitation(table: Table, guest: Person, until: float, *, by_dm: bool) -> str:
    game = (
        f"the next game, **{table.game.title}**," if table.rematch_of else f"**{table.game.title}**"
    )
    return (
        f"{mention(guest.id)}, you're invited to {game} with {mention(table.host_id)}.\n"
        f"-# Your seat is held. The invitation expires {countdown(until)}."
        + " Your cards will come by DM."
        * by_dm
    )


def invited(guest: Person) -> str:
    return f"{mention(guest.id)} is invited, and a seat is held for them."


def still_invited(table: Table) -> str:
    guests = listed(mention(person.id) for person in table.invited)
    return f"Still waiting to hear from {guests}. If you start now, AI players fill in."


def busy(table: Table, *, can_thread: bool) -> str:
    what = "A lobby" if table.match is None else "A game"
    other = ", or have your own in a thread" if can_thread else ""
    return f"{what} of **{table.game.title}** is already here. Go to that table{other}."


def opened_in(channel_id: int) -> str:
    return f"Your table is ready in <#{channel_id}>."


def thread_name(table: Table, host: str) -> str:
    return f"{table.game.title} with {host}"


def listing(table: Table) -> str:
    free = sum(seat.person is None for seat in table.seats)
    room = "by invitation" if table.setup.invite_only else count(free, "open seat")
    return (
        f"- **{table.game.title}** in <#{table.channel_id}> with {mention(table.host_id)} · {room}"
    )


def more_lobbies(number: int) -> str:
    return f"-# and {number} more" if number > 0 else ""
