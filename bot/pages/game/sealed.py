"""What everyone sees of a table whose deal other tables are playing too."""

from bot.layout import Button, Page, lines, page, row
from bot.pages.controls.actions import ShowRules
from bot.pages.game.footer import come_back_button, hand_button
from bot.table.model import Table
from bot.wording import Words
from bot.wording.markup import dotted, heading
from bot.wording.names import escaped, game_title, seat_names


def sealed_page(words: Words, table: Table) -> Page:
    """Only who sits there: even the score, or whose turn it is, would tell of the cards."""
    is_someone_away = table.is_live and len(table.present) < len(table.people)
    return page(
        heading(game_title(words, table.game), words.say("night-duplicate")),
        lines(
            dotted(*map(escaped, seat_names(words, table))),
            words.say("night-sealed-playing" if table.is_live else "night-sealed-over"),
        ),
        row(
            hand_button(words, table) if table.is_live else None,
            Button(words.say("button-rules"), ShowRules().id(table)),
            come_back_button(words, table) if is_someone_away else None,
        ),
    )
