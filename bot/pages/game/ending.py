"""A score sheet between hands, the result of a game, and a table that was put away or closed."""

from dataclasses import replace
from random import Random

from bot.games.pack import GamePack
from bot.layout import Block, Button, Link, Page, Picture, Row, Style, lines, page, row
from bot.pages.controls.actions import (
    OfferGames,
    OpenReplay,
    Rematch,
    Resume,
    SendRecord,
)
from bot.pages.game import ratings
from bot.pages.game.footer import footer, more_button
from bot.pages.game.more import ROW_LENGTH
from bot.pages.game.narration import alt_text
from bot.pages.game.notes import about, news, series_line
from bot.pages.game.page import filename
from bot.pages.game.readers import move_shown
from bot.pages.game.review import review_button
from bot.pages.game.viewpoint import Viewpoint, players_at
from bot.table.clocks.deadlines import RESUME_DAYS
from bot.table.model import Phase, Table
from bot.wording import Words
from bot.wording.markup import dotted, heading, small
from bot.wording.names import escaped, person_name
from bot.wording.reader import Reader
from render import draw_table
from rules import View

_MOST_LINES = 16  # of an ending, however many hands went by at once


def sheet_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    ended, next_deal = viewpoint.view.last_hand, small(viewpoint.words.say("ending-next-deal"))
    return page(
        _heading(viewpoint),
        _picture(viewpoint, ended),
        lines(_text(viewpoint, ended), next_deal),
        footer(viewpoint, way_back),
    )


def last_hand_page(viewpoint: Viewpoint) -> Page:
    """A score sheet that went by."""
    if (ended := viewpoint.view.last_hand) is None:
        return page(viewpoint.words.say("reply-no-last-hand"))
    hand = viewpoint.words.say("table-hand-number", number=ended.hand_number)
    return page(small(viewpoint.title, hand), _picture(viewpoint, ended), _text(viewpoint, ended))


def result_page(viewpoint: Viewpoint) -> Page:
    table = viewpoint.table
    return page(
        _heading(viewpoint),
        _picture(viewpoint, viewpoint.view),
        lines(f"## {_winners(viewpoint.view, viewpoint.reader)}", _text(viewpoint, viewpoint.view)),
        lines(*ratings.result_lines(viewpoint), series_line(table, viewpoint.reader)),
        *_night_ending(viewpoint),
        *_afterwards(viewpoint),
        highlighted=True,
    )


def stopped_page(viewpoint: Viewpoint) -> Page:
    words, table = viewpoint.words, viewpoint.table
    scores = _scores(table, viewpoint.view, viewpoint.reader) if table.match else ""
    changes = ratings.changes_line(table, viewpoint.reader) if table.match else ""
    text = lines(heading(viewpoint.title), scores, news(words, table), changes)
    if table.phase is not Phase.PUT_AWAY:
        return page(text, *_night_ending(viewpoint))
    resume = Button(words.say("button-resume"), Resume().id(table), Style.GO)
    return page(lines(text, words.say("ending-how-to-resume", days=RESUME_DAYS)), row(resume))


def in_words(
    pack: GamePack, table: Table, ended: View, reader: Reader, *, in_full: bool
) -> list[str]:
    then = reader.at(ended.steps[-1])
    told = [pack.story.outcome(ended, then), _scores(table, ended, reader)]
    if in_full:
        told += pack.story.describe_ending(ended, then)
        for at, remark in _remarks(reader.words, table, ended).items():
            told.append(reader.say("ending-remark", name=reader.name(at), remark=remark))
    return told


def _afterwards(viewpoint: Viewpoint) -> list[Row]:
    """More goes in whichever row has room for it on a phone."""
    words, table = viewpoint.words, viewpoint.table
    looking_back = row(
        review_button(words, viewpoint.pack, table),
        Button(words.say("button-replay"), OpenReplay().id(table)),
        Button(words.say("button-record"), SendRecord().id(table)),
    )
    # Last, where no move stood: a second tap on the game's last move must not open a lobby.
    going_on = row(
        Button(words.say("button-rematch"), Rematch().id(table), Style.GO),
        Button(words.say("button-another-game"), OfferGames().id(table)),
    )
    last, more = () if table.tag else going_on, more_button(words, table)
    if len(looking_back) < ROW_LENGTH:
        return [(*looking_back, more), last]
    return [looking_back, (*last, more)]


def _heading(viewpoint: Viewpoint) -> str:
    """On a player's own panel it is one quiet line, which leaves room for the picture."""
    told = about(viewpoint) if viewpoint.is_spelled else (viewpoint.title,)
    return (heading if viewpoint.is_table_message else small)(*told)


def _picture(viewpoint: Viewpoint, ended: View) -> Picture | None:
    if not viewpoint.has_picture:
        return None
    pack, table, reader = viewpoint.pack, viewpoint.table, viewpoint.reader_of(ended, for_alt=True)
    told = [_winners(ended, reader), *in_words(pack, table, ended, reader, in_full=True)]
    said = _remarks(viewpoint.words, table, ended)
    made = viewpoint.moves_by(ended)
    then = players_at(viewpoint.words, table, ended, made, move_shown(ended, made))
    seated = tuple(
        replace(player, says=said[at]) if player and player.is_ai and at in said else player
        for at, player in enumerate(then)
    )
    arguments = (pack.scene.abridged(ended), seated, viewpoint.look, pack.scene)
    alt = alt_text(told, [], dotted(*about(viewpoint)))
    return Picture(draw_table, arguments, alt, filename(table))


def _text(viewpoint: Viewpoint, ended: View) -> str:
    """A hand that ended at its deal gave the one before no time on screen, so both are told."""
    pack, table, words = viewpoint.pack, viewpoint.table, viewpoint.words
    unseen = ended.hands_just_over if len(ended.steps) == 1 else []
    told = []
    for hand in (*unseen, ended):
        in_full = viewpoint.is_spelled and hand is ended
        outcome, *rest = in_words(pack, table, hand, viewpoint.reader_of(hand), in_full=in_full)
        if unseen:
            outcome = words.say("ending-of-hand", number=hand.hand_number, outcome=outcome)
        is_pictured = hand is ended and not viewpoint.is_spelled
        told += [outcome] if is_pictured else [outcome, *rest]
    return lines(*told[-_MOST_LINES:])


def _winners(ended: View, reader: Reader) -> str:
    seats = ended.winners
    if not seats:
        return ""
    if len(seats) == 1:
        return reader.say("ending-winner", who=reader.who(seats[0]))
    if len(seats) == len(reader.names):
        return reader.say("ending-draw")
    return reader.say(
        "ending-team-wins" if seats in ended.options.sides else "ending-shared-win",
        names=reader.group(seats),
        with_you=reader.seat in seats,
    )


def _scores(table: Table, view: View, reader: Reader) -> str:
    sign = -1 if table.game.high_score_wins else 1
    told = []
    for side in sorted(view.options.sides, key=lambda side: sign * view.scores[side[0]]):
        score = reader.say(f"{table.game.id}-score", count=view.scores[side[0]])
        told.append(reader.say("ending-score", names=reader.group(side), score=score))
    return dotted(*told)


def _remarks(words: Words, table: Table, ended: View) -> dict[int, str]:
    """One character's line, by seat: a winner's if an AI won, or else a loser's."""
    cast = [at for at, seat in enumerate(table.seats) if seat.character and not seat.person]
    if winners := [at for at in cast if at in ended.winners]:
        occasion, speakers = "wins", winners
    elif ended.winners:
        occasion, speakers = "loses", cast
    else:
        occasion, speakers = "takes-hand", [at for at in cast if _took_hand(table, ended, at)]
    if not speakers:
        return {}
    speaker = Random(f"{table.id}:{ended.hand_number}").choice(speakers)
    return {speaker: words.say(f"character-{table.seats[speaker].character}.{occasion}")}


def _took_hand(table: Table, ended: View, seat: int) -> bool:
    gains = [now - before for now, before in zip(ended.scores, ended.scores_at_deal, strict=True)]
    # Where points are bad, as in being the Old Maid, nobody boasts of them.
    return table.game.high_score_wins and gains[seat] == max(gains) != 0


def _night_ending(viewpoint: Viewpoint) -> list[Block]:
    """Nothing until the night has scored the table."""
    table, words = viewpoint.table, viewpoint.words
    if (awards := table.awards) is None:
        return []
    names = {
        at: escaped(person_name(words, seat.person, table))
        for at, seat in enumerate(table.seats)
        if seat.person
    }
    ranked = sorted(names, key=lambda at: -awards.points[at])
    earned = dotted(*(f"{names[at]}\N{NO-BREAK SPACE}+{awards.points[at]}" for at in ranked))
    out = [names[at] for at in awards.sitting_out if at in names]
    return [
        lines(
            words.say("night-table-points", points=earned) if earned else None,
            words.say("night-sitting-out", names=words.listed(out)) if out else None,
        ),
        row(Link(words.say("night-button-standings"), awards.url)),
    ]
