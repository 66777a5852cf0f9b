"""Lines that more than one of a table's pages has. Each is empty when there is nothing to say."""

from bot.pages.game.viewpoint import Viewpoint
from bot.table.clocks.deadlines import wait_ends_at
from bot.table.model import Person, Phase, Table, Win
from bot.table.moves.play import waits_for_person
from bot.table.options import game_options
from bot.table.results.series import so_far, wins_by_seat, wins_without_seat
from bot.wording import Words
from bot.wording.markup import bold, countdown, dotted, mention, small
from bot.wording.names import character_name, escaped, person_name
from bot.wording.options import summary
from bot.wording.reader import Reader


def about(viewpoint: Viewpoint) -> tuple[str, str, str, str]:
    """The game, its goal, the hand after the first, and the switches that are on."""
    words, table = viewpoint.words, viewpoint.table
    switches = [option for option in game_options(table.game) if option.is_switch]
    hand = table.dealt.hand_number - table.sheet
    return (
        viewpoint.title,
        viewpoint.pack.story.goal(table.options, words),
        words.say("table-hand-number", number=hand) if hand > 1 else "",
        summary(words, table.game, switches, table.values),
    )


def turn_of(seat: int, reader: Reader) -> str:
    return bold(reader.say("table-turn", who=reader.who(seat)))


def news(words: Words, table: Table) -> str:
    """The latest news, until a round of moves has passed. A closed table's says why it closed."""
    latest = table.news
    if latest is None:
        return ""
    if table.revision - latest.revision > len(table.seats) and table.phase is not Phase.CLOSED:
        return ""
    name = escaped(person_name(words, latest.who, table)) if latest.who else words.say("someone")
    return words.say(f"news-{latest.what}", name=name)


def series_line(table: Table, reader: Reader) -> str:
    """The running score, once there has been a rematch."""
    if not table.series.games:
        return ""
    tally = [(reader.who(at), wins) for at, wins in wins_by_seat(table).items()]
    for win, wins in wins_without_seat(table).items():
        tally.append((_winner(reader.words, table, win), wins))
    ranked = sorted(tally, key=lambda pair: -pair[1])
    scores = (reader.say("series-score", who=who, wins=wins) for who, wins in ranked)
    return reader.say("series", count=so_far(table).games, scores=dotted(*scores))


def _winner(words: Words, table: Table, win: Win) -> str:
    if win.character:
        return words.say("name-ai", name=character_name(words, win.character))
    if not (win.user_id and win.name):
        return mention(win.user_id)
    person = Person(id=win.user_id, name=win.name, handle=win.handle, portrait="")
    return escaped(person_name(words, person, table))


def slow_deadline(words: Words, table: Table, seat: int | None) -> str:
    if not (table.is_slow and waits_for_person(table)):
        return ""
    return words.say("slow-deadline", when=countdown(wait_ends_at(table, seat)))


def why_no_pictures(viewpoint: Viewpoint) -> str:
    return "" if viewpoint.can_attach else small(viewpoint.words.say("table-no-pictures"))
