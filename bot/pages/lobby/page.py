"""The lobby, and the small pages around it."""

from collections.abc import Mapping, Sequence

from bot.games.presets import QUICK, on_offer
from bot.layout import (
    Block,
    Button,
    Entry,
    Link,
    MemberPicker,
    Menu,
    Page,
    Picture,
    Row,
    Style,
    lines,
    page,
    row,
    rows,
)
from bot.pages.controls import actions
from bot.pages.controls.actions import Start
from bot.pages.game import ratings
from bot.pages.game.notes import news, series_line, why_no_pictures
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lobby.alerts import notify_button
from bot.table.model import Person, Phase, Reminder, Table
from bot.table.options import game_options, table_options
from bot.table.seats.lobby import can_drop_empty_seats, can_grow
from bot.wording import Words
from bot.wording.markup import bold, channel, countdown, dotted, heading, mention, sentences, small
from bot.wording.names import game_title
from bot.wording.options import summary
from render import draw_lobby
from render.pieces.seats import TEAMS
from rules import Game
from rules.options import Value

MOST_LISTED = 20


def lobby_page(viewpoint: Viewpoint) -> Page:
    """What is played and by whom, then Start, the one green button, and the fine print below."""
    words, table = viewpoint.words, viewpoint.table
    seats = enumerate(viewpoint.reader.names)
    minutes = viewpoint.pack.controls.minutes_with(table.options, len(table.people + table.invited))
    is_free = any(seat.person is None for seat in table.seats)
    can_invite = not table.in_dm and (is_free or can_grow(table))
    invite = MemberPicker(words.say("lobby-invite"), actions.Invite().id(table))
    return page(
        heading(viewpoint.title, words.say(f"{table.game.id}-blurb")),
        _banner(viewpoint) if viewpoint.has_picture else None,
        lines(*(f"{at + 1}. {_seat_line(words, table, at, name)}" for at, name in seats)),
        series_line(table, viewpoint.reader),
        lines(
            bold(words.say("slow-lobby") if table.is_slow else _length(words, minutes)),
            _settings(words, table),
            viewpoint.pack.story.caution(table.options, words),
            ratings.lobby_line(words, table),
            news(words, table),
            words.say("lobby-host-away") if table.reminded is Reminder.HOST_AWAY else None,
            words.say("anywhere-kept-private") if table.is_ephemeral else None,
        ),
        _main_buttons(viewpoint),
        *_preset_blocks(viewpoint),
        _other_buttons(words, table, has_room=is_free and not table.in_dm),
        invite if can_invite else None,
        _partner_menu(viewpoint) if _has_teams(table) else None,
        lines(
            _how_to_begin(words, table), _usual_settings(words, table), why_no_pictures(viewpoint)
        ),
    )


def invitation_page(words: Words, table: Table, user_id: int) -> Page | None:
    at = table.seat_of(user_id)
    if table.phase is not Phase.LOBBY or at is None:
        return None
    guest, until = table.seats[at].person, table.seats[at].invited_until
    if guest is None or until is None:
        return None
    invitation = _invitation(words, table, guest.id)
    notes = [words.say("invitation-held", when=countdown(until))]
    if _expects_dm(guest) and table.pace.has_secret_hand and table.can.send_dms:
        notes.append(words.say("invitation-cards-by-dm"))
    return page(
        lines(invitation, small(sentences(notes))),
        row(
            Button(words.say("button-accept"), actions.Accept(user_id).id(table), Style.GO),
            Button(words.say("button-decline"), actions.Decline(user_id).id(table)),
            Button(
                words.say("button-stop-invitations"), actions.StopInvitations(user_id).id(table)
            ),
        ),
        pings=[user_id],
    )


def confirm_start_page(words: Words, table: Table, how: str) -> Page:
    guests = [mention(person.id) for person in table.invited]
    return page(
        words.say("lobby-still-invited", guests=words.listed(guests), count=len(guests)),
        row(Button(words.say("button-start-anyway"), actions.StartAnyway(how).id(table), Style.GO)),
    )


def busy_page(words: Words, table: Table, url: str, draft: Table | None) -> Page:
    title = game_title(words, table.game)
    what = words.say("busy-lobby" if table.match is None else "busy-game", game=title)
    advice = words.say("busy-go-there-or-thread" if draft else "busy-go-there")
    return page(
        sentences([what, advice]),
        row(
            Link(words.say("button-to-table"), url),
            _join_button(words, table) if table.phase is Phase.LOBBY else None,
            Button(words.say("button-new-thread"), actions.OpenThread().id(draft), Style.GO)
            if draft
            else None,
            notify_button(words, table) if table.match else None,
        ),
    )


def lobbies_page(words: Words, lobbies: list[Table]) -> Page:
    if not lobbies:
        return page(words.say("lobbies-none"), row(notify_button(words)))
    listed = (f"- {_listing(words, table)}" for table in lobbies[:MOST_LISTED])
    left_out = len(lobbies) - MOST_LISTED
    more = small(words.say("lobbies-more", count=left_out)) if left_out > 0 else None
    return page(
        lines(heading(words.say("lobbies-heading")), *listed, more), row(notify_button(words))
    )


def seat_entries(words: Words, names: Sequence[str], chosen: int | None) -> tuple[Entry, ...]:
    """For a menu of a table's seats."""
    return tuple(
        Entry(words.say("seat-numbered", number=at + 1, name=name), str(at), chosen=at == chosen)
        for at, name in enumerate(_or_open(words, names))
    )


def _invitation(words: Words, table: Table, user_id: int) -> str:
    guest, game, host = mention(user_id), game_title(words, table.game), mention(table.host_id)
    if not table.can.mention_channel:
        return words.say("anywhere-invitation", guest=guest, game=game, host=host)
    return words.say(
        "invitation-to-rematch" if table.rematch_of else "invitation",
        guest=guest,
        game=game,
        host=host,
        channel=channel(table.channel_id),
    )


def where_it_opened(words: Words, table: Table, channel_id: int) -> str:
    if not table.can.mention_channel:
        return words.say("anywhere-opened")
    return words.say("reply-opened-in", channel=channel_id)


def _or_open(words: Words, names: Sequence[str]) -> list[str]:
    return [name or words.say("seat-open.in-sentence") for name in names]


def _has_teams(table: Table) -> bool:
    return any(len(side) > 1 for side in table.options.sides)


def _banner(viewpoint: Viewpoint) -> Picture:
    words = viewpoint.words
    names = words.listed(_or_open(words, viewpoint.names))
    arguments = (viewpoint.table.game, viewpoint.players, viewpoint.look, viewpoint.pack.scene)
    return Picture(draw_lobby, arguments, words.say("lobby-alt", game=viewpoint.title, names=names))


def _seat_line(words: Words, table: Table, at: int, name: str) -> str:
    seat = table.seats[at]
    notes = []
    if seat.person and seat.person.id == table.host_id:
        notes.append(words.say("seat-host"))
    if seat.is_invited:
        notes.append(words.say("seat-invited"))
    if not seat.person and seat.level and table.game.has_levels:
        notes.append(words.say(f"option-skill.{seat.level}"))
    if _has_teams(table):
        side = next(number for number, seats in enumerate(table.options.sides) if at in seats)
        notes.append(words.say("seat-team", sign=TEAMS[side], number=side + 1))
    return dotted(name or words.say("seat-open"), *notes)


def _length(words: Words, minutes: float) -> str:
    if minutes >= 90:
        return words.say("lobby-takes-hours", count=round(minutes / 60))
    rounded = max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return words.say("lobby-takes-minutes", count=rounded)


def _settings(words: Words, table: Table) -> str:
    """The game's options, and of the table's only those that are not as usual."""
    own = [one for one in game_options(table.game) if one.name != "players"]
    values = table.values
    unusual = [one for one in table_options(table.game) if values[one.name] != one.default]
    return summary(words, table.game, [*own, *unusual], values)


def _usual_settings(words: Words, table: Table) -> str:
    values = table.values
    usual = [one for one in table_options(table.game) if values[one.name] == one.default]
    return small(summary(words, table.game, usual, values))


def _expects_dm(person: Person) -> bool:
    return person.by_dm and not person.refused_dm


def _how_to_begin(words: Words, table: Table) -> str:
    notes = []
    if any(not seat.person for seat in table.seats):
        notes.append(words.say("lobby-start-fills"))
    if table.pace.has_secret_hand and not table.in_dm:
        by_dm = all(map(_expects_dm, table.people + table.invited))
        usual = words.say("lobby-cards-by-dm" if by_dm else "lobby-cards-here")
        notes.append(usual if table.can.send_dms else words.say("anywhere-private-panels"))
    if not table.can.play_sound and (table.setup.music or table.setup.sound):
        notes.append(words.say("anywhere-no-sound"))
    return small(sentences(notes))


def _listing(words: Words, table: Table) -> str:
    free = sum(seat.person is None for seat in table.seats)
    free = free or int(can_grow(table) and not table.is_size_chosen)
    return dotted(
        words.say(
            "lobbies-one",
            game=game_title(words, table.game),
            channel=channel(table.channel_id),
            host=mention(table.host_id),
        ),
        words.say(
            "lobbies-by-invitation" if table.setup.invite_only else "lobbies-open-seats", count=free
        ),
    )


def _join_button(words: Words, table: Table) -> Button | None:
    if table.in_dm:
        return None
    return Button(words.say("button-join"), actions.Join().id(table), Style.MAIN)


def _main_buttons(viewpoint: Viewpoint) -> Row:
    words, table = viewpoint.words, viewpoint.table
    start = Button(words.say("button-start"), actions.Start().id(table), Style.GO)
    # Unlike the other presets it does not deal, since its players have yet to come.
    slow = Button(words.say("slow-button"), actions.MakeSlow().id(table))
    return row(
        _join_button(words, table), start, None if table.is_slow or not table.guild_id else slow
    )


def _other_buttons(words: Words, table: Table, *, has_room: bool) -> Row:
    can_drop = has_room and can_drop_empty_seats(table)
    return row(
        Button(words.say("button-setup"), actions.ShowSetup().id(table)),
        Button(words.say("button-just-us"), actions.JustUs().id(table)) if can_drop else None,
        Button(words.say("button-rules"), actions.ShowRules().id(table)),
        Button(words.say("button-leave"), actions.Leave().id(table)),
    )


def _partner_menu(viewpoint: Viewpoint) -> Menu:
    words, custom_id = viewpoint.words, actions.PickPartner().id(viewpoint.table)
    return Menu(words.say("lobby-partner"), custom_id, seat_entries(words, viewpoint.names, None))


def _preset_blocks(viewpoint: Viewpoint) -> list[Block]:
    """They deal at once, and a line above them says so."""
    words, table = viewpoint.words, viewpoint.table
    offered = on_offer(viewpoint.pack.controls, table)
    labels = {name: _preset_label(words, table.game, name, offered[name]) for name in offered}
    buttons = [Button(label, Start(name).id(table)) for name, label in labels.items()]
    at_stake = ratings.presets_line(words, table, {labels[name]: offered[name] for name in offered})
    return [small(words.say("lobby-presets")), *rows(buttons), at_stake] if buttons else []


def _preset_label(words: Words, game: Game, name: str, values: Mapping[str, Value]) -> str:
    if name == QUICK and not words.has(f"{game.id}-preset-{name}"):
        return words.say("lobby-quick-game")
    given = {option: value for option, value in values.items() if value is not None}
    return words.say(f"{game.id}-preset-{name}", **given)
