"""The private `/settings` panel: where games start, and each game's default options."""

from bot.layout import Button, ChannelPicker, Entry, Menu, Page, Style, lines, page, row
from bot.pages.ids import action_id
from bot.pages.options import option_controls
from bot.table.house_rules import HouseRules
from bot.table.options import game_options, table_options
from bot.wording import house_rules as wording
from bot.wording.labels import SETUP_PAGES
from rules import GAMES, Game

TABS = {"game": game_options, "table": table_options}


def house_rules_page(rules: HouseRules) -> Page:
    games = tuple(Entry(game.title, game.id) for game in GAMES.values())
    threads = Button(
        wording.threads_label(is_on=rules.threads),
        action_id(None, "house-threads", "off" if rules.threads else "on"),
        Style.GO if rules.threads else Style.PLAIN,
    )
    anywhere = Button(wording.ANYWHERE, action_id(None, "house-channels", "any"))
    return page(
        wording.HEADING,
        wording.where(rules),
        ChannelPicker(wording.PICK_CHANNELS, action_id(None, "house-channels"), rules.channels),
        row(threads, anywhere if rules.channels else None),
        lines(*(wording.defaults_line(rules, game) for game in GAMES.values())),
        Menu(wording.PICK_GAME, action_id(None, "house-game"), games),
    )


def defaults_page(rules: HouseRules, game: Game, tab: str) -> Page:
    options = TABS[tab](game)
    return page(
        wording.defaults_heading(game),
        tuple(
            Button(
                SETUP_PAGES[one],
                game_action_id("game", game, one),
                Style.MAIN if one == tab else Style.PLAIN,
            )
            for one in TABS
        ),
        lines(*(f"-# **{option.label}**: {option.help}" for option in options)),
        *option_controls(
            options,
            rules.values_for(game),
            lambda argument: game_action_id("set", game, argument),
            lambda argument: game_action_id("type", game, argument),
        ),
        row(
            Button(wording.DONE, action_id(None, "house")),
            Button(wording.RESET, game_action_id("reset", game), Style.DANGER)
            if rules.changes_to(game)
            else None,
        ),
    )


def game_action_id(action: str, game: Game, argument: str = "") -> str:
    return action_id(None, f"house-{action}", f"{game.id}/{argument}")
