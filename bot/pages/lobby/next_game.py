"""What Another game answers: the games to choose from, or the lobby that a friend has opened."""

from collections.abc import Mapping

from bot.games.pack import GamePack
from bot.layout import Button, Menu, Page, Style, page, row
from bot.pages.controls.actions import SwitchGame
from bot.pages.controls.ids import PlayAction
from bot.pages.which_game import game_entries
from bot.table.model import Table
from bot.table.results.series import other_games
from bot.wording import Words
from bot.wording.markup import mention
from bot.wording.names import game_title

# These name the finished table, so they work wherever its result does, as in a DM.


class AcceptNext(PlayAction, name="accept-next"): ...


class DeclineNext(PlayAction, name="decline-next"):
    is_a_right = True


def other_games_page(words: Words, packs: Mapping[str, GamePack], table: Table) -> Page:
    fitting = other_games(table, (pack.game for pack in packs.values()))
    games = (packs[game.id] for game in fitting)
    entries = game_entries(words, games, people=len(table.people))
    if not entries:
        return page(words.say("series-no-other-game"))
    menu = Menu(words.say("series-pick-game"), SwitchGame().id(table), entries)
    return page(words.say("series-which-game"), menu)


def opened_already_page(words: Words, table: Table, opened: Table) -> Page:
    game, host = game_title(words, opened.game), mention(opened.host_id)
    return page(
        words.say("next-game-opened", host=host, game=game),
        row(
            Button(words.say("button-accept"), AcceptNext().id(table), Style.GO),
            Button(words.say("button-decline"), DeclineNext().id(table)),
        ),
    )
