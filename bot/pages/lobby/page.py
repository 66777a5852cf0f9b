"""The lobby, and the small pages around it."""

from bot.games.presets import PARTY, QUICK, SINGLE_HAND, in_force, on_offer, options_with
from bot.layout import (
    Block,
    Button,
    Link,
    MemberPicker,
    Page,
    Style,
    lines,
    page,
    row,
)
from bot.pages.controls import actions
from bot.pages.game import ratings
from bot.pages.game.notes import news, series_line, why_no_pictures
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lobby.alerts import notify_button
from bot.pages.lobby.calls import call_button
from bot.pages.lobby.presets import minutes_here, preset_label, preset_menu
from bot.pages.lobby.seats import banner, partner_menu, seats_in_words
from bot.pages.slash.play import party_help
from bot.table.model import Person, Phase, Reminder, Table
from bot.table.options import game_options, table_options
from bot.table.seats.calls import can_call
from bot.table.seats.lobby import can_grow, grows_to
from bot.wording import Words
from bot.wording.lengths import rounded, takes
from bot.wording.markup import bold, channel, countdown, dotted, heading, mention, sentences, small
from bot.wording.names import game_title
from bot.wording.options import summary


def lobby_page(viewpoint: Viewpoint) -> Page:
    """What is played and by whom, then Start, the one green button, and the fine print below."""
    words, table = viewpoint.words, viewpoint.table
    notes = lines(
        viewpoint.pack.story.caution(table.options, words),
        small(ratings.lobby_line(words, table)),
        news(words, table),
        words.say("lobby-host-away") if table.reminded is Reminder.HOST_AWAY else None,
        words.say("anywhere-kept-private") if table.is_ephemeral else None,
    )
    series = series_line(table, viewpoint.reader)
    # A plain lobby fills a small phone, so the blurb gives way to whatever else must be said.
    is_full = viewpoint.has_picture and (notes or series or _is_crowded(viewpoint))
    return page(
        heading(viewpoint.title, "" if is_full else words.say(f"{table.game.id}-blurb")),
        banner(viewpoint) if viewpoint.has_picture else None,
        seats_in_words(words, table, viewpoint.reader.names) if viewpoint.is_spelled else None,
        lines(
            series,
            bold(words.say("slow-lobby")) if table.is_slow else _length(viewpoint),
            _settings(viewpoint),
            notes,
        ),
        *_controls(viewpoint),
        lines(_how_to_begin(viewpoint), why_no_pictures(viewpoint)),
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


def _length(viewpoint: Viewpoint) -> str:
    """With that of the quick game under it, if that would be shorter."""
    words, table = viewpoint.words, viewpoint.table
    minutes = minutes_here(viewpoint, table.options)
    usual = bold(takes(words, minutes))
    quick = options_with(table, on_offer(viewpoint.pack.controls, table).get(QUICK, {}))
    if quick is None or rounded(less := minutes_here(viewpoint, quick)) >= rounded(minutes):
        return usual
    return lines(usual, small(words.say("lobby-quick-takes", count=rounded(less))))


def _settings(viewpoint: Viewpoint) -> str:
    """The game's options, and of the table's only those that are not as usual.

    A party or a single hand goes by its name, in place of the game's options that it sets.
    """
    words, table, values = viewpoint.words, viewpoint.table, viewpoint.table.values
    chosen = in_force(viewpoint.pack.controls, table)
    name = PARTY if PARTY in chosen else SINGLE_HAND
    named = chosen.get(name, {})
    own = [one for one in game_options(table.game) if one.name not in ("players", *named)]
    unusual = [one for one in table_options(table.game) if values[one.name] != one.default]
    return dotted(
        preset_label(words, table.game, name, named) if named else None,
        party_help(words, table.game) if name == PARTY else None,
        summary(words, table.game, [*own, *unusual], values),
    )


def _expects_dm(person: Person) -> bool:
    return person.by_dm and not person.refused_dm


def _how_to_begin(viewpoint: Viewpoint) -> str:
    words, table = viewpoint.words, viewpoint.table
    notes = []
    has_open_seat = any(not seat.person for seat in table.seats)
    looks_too_small = not has_open_seat or PARTY in in_force(viewpoint.pack.controls, table)
    if looks_too_small and (most := grows_to(table)):
        notes.append(words.say("lobby-grows", most=most))
    if has_open_seat:
        notes.append(words.say("lobby-start-fills"))
    if table.pace.has_secret_hand and not table.in_dm:
        by_dm = all(map(_expects_dm, table.people + table.invited))
        usual = words.say("lobby-cards-by-dm" if by_dm else "lobby-cards-here")
        notes.append(usual if table.can.send_dms else words.say("anywhere-private-panels"))
    if not table.can.play_sound and (table.setup.music or table.setup.sound):
        notes.append(words.say("anywhere-no-sound"))
    return small(sentences(notes))


def _join_button(words: Words, table: Table) -> Button | None:
    if table.in_dm:
        return None
    return Button(words.say("button-join"), actions.Join().id(table), Style.MAIN)


def _can_invite(table: Table) -> bool:
    has_room = any(seat.person is None for seat in table.seats) or can_grow(table)
    return has_room and not table.in_dm


def _is_crowded(viewpoint: Viewpoint) -> bool:
    table = viewpoint.table
    return can_call(table) or (_can_invite(table) and partner_menu(viewpoint) is not None)


def _controls(viewpoint: Viewpoint) -> list[Block | None]:
    """With Call for players, or with both menus of people, Rules goes into Ways to play."""
    words, table = viewpoint.words, viewpoint.table
    invite = MemberPicker(words.say("lobby-invite"), actions.Invite().id(table))
    rules = Button(words.say("button-rules"), actions.ShowRules().id(table))
    is_crowded = _is_crowded(viewpoint)
    return [
        row(
            _join_button(words, table),
            Button(words.say("button-start"), actions.Start().id(table), Style.GO),
            Button(words.say("button-leave"), actions.Leave().id(table)),
            Button(words.say("button-setup"), actions.ShowSetup().id(table)),
            call_button(words, table) if is_crowded else rules,
        ),
        preset_menu(viewpoint, has_rules=is_crowded),
        invite if _can_invite(table) else None,
        partner_menu(viewpoint),
    ]
