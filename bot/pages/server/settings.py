"""The ephemeral `/settings` panel: its sections, where games start, and each game's defaults."""

from bot.games.pack import Packs
from bot.layout import (
    Block,
    Button,
    ChannelPicker,
    Entry,
    Menu,
    Page,
    Style,
    lines,
    page,
    row,
    rows,
)
from bot.pages.controls.actions import (
    ResetDefaults,
    SetChannels,
    SetDefault,
    SetThreads,
    ShowDefaults,
    ShowPeople,
    ShowSettings,
    TypeDefault,
)
from bot.pages.controls.options import explanations, option_controls, tab_button
from bot.pages.daily.actions import ShowDailySettings
from bot.pages.night.actions import ShowNightSettings
from bot.pages.personal.languages import tables_language_menu
from bot.pages.season.actions import ShowSeasonSettings
from bot.pages.server.calls import call_settings_button
from bot.pages.server.games_off import games_off_button
from bot.table.options import game_options, table_options
from bot.table.preferences.house_rules import HouseRules, all_options
from bot.wording import Words
from bot.wording.markup import bold, channels, dotted, heading
from bot.wording.names import game_title
from bot.wording.options import setting
from rules import Game

TABS = {"game": game_options, "table": table_options}
LONGEST_LIST = 3000  # of a message's 4000 characters; the rest may go on 25 channels


def settings_top(words: Words, current: str) -> list[Block]:
    """What every section of the panel begins with. A section is a page, and an entry here."""
    sections = {
        "games": (words.say("settings-section-games"), ShowSettings()),
        "people": (words.say("settings-section-people"), ShowPeople()),
        "nights": (words.say("settings-section-nights"), ShowNightSettings()),
        "daily": (words.say("settings-section-daily"), ShowDailySettings()),
        "seasons": (words.say("settings-section-seasons"), ShowSeasonSettings()),
    }
    tabs = [
        Button(label, action.id(), Style.MAIN if name == current else Style.PLAIN)
        for name, (label, action) in sections.items()
    ]
    return [heading(words.say("settings-heading"), words.say("settings-heading.note")), *rows(tabs)]


def house_rules_page(words: Words, packs: Packs, rules: HouseRules) -> Page:
    games = tuple(Entry(game_title(words, game), game.id) for game in packs.games)
    threads = Button(
        words.say("settings-threads", is_on=rules.threads),
        SetThreads("off" if rules.threads else "on").id(),
        Style.GO if rules.threads else Style.PLAIN,
    )
    anywhere = Button(words.say("settings-allow-anywhere"), SetChannels("any").id())
    return page(
        *settings_top(words, "games"),
        words.say(
            "settings-start-in" if rules.channels else "settings-start-anywhere",
            channels=channels(words, rules.channels),
            threads=rules.threads,
        ),
        ChannelPicker(words.say("settings-pick-channels"), SetChannels().id(), rules.channels),
        row(threads, anywhere if rules.channels else None, call_settings_button(words)),
        _defaults(words, packs, rules),
        Menu(words.say("settings-pick-game"), ShowDefaults().id(), games),
        row(games_off_button(words)),
        tables_language_menu(words, rules.language),
    )


def defaults_page(words: Words, rules: HouseRules, game: Game, tab: str) -> Page:
    options = TABS[tab](game)
    title = words.say("settings-defaults-heading", game=game_title(words, game))
    reset = Button(words.say("settings-reset"), ResetDefaults(game.id).id(), Style.DANGER)
    return page(
        heading(title, words.say("settings-defaults-heading.note")),
        tuple(tab_button(words, one, ShowDefaults(game.id, one).id(), tab) for one in TABS),
        explanations(words, game, options),
        *option_controls(
            words,
            game,
            options,
            rules.values_for(game),
            lambda argument: SetDefault(game.id, argument).id(),
            lambda argument: TypeDefault(game.id, argument).id(),
        ),
        row(
            Button(words.say("settings-done"), ShowSettings().id()),
            reset if rules.changes_to(game) else None,
        ),
    )


def _defaults(words: Words, packs: Packs, rules: HouseRules) -> str:
    """A line for each game. If their changes are too many to list, they are counted."""
    changes = {game_title(words, game): _changes(words, rules, game) for game in packs.games}
    standard = words.say("settings-standard")
    listed = lines(*(dotted(bold(title), *(told or [standard])) for title, told in changes.items()))
    if len(listed) <= LONGEST_LIST:
        return listed
    counted = (
        dotted(bold(title), words.say("settings-changed", count=len(told)) if told else standard)
        for title, told in changes.items()
    )
    return lines(*counted)


def _changes(words: Words, rules: HouseRules, game: Game) -> list[str]:
    values = rules.changes_to(game)
    changed = (option for option in all_options(game) if option.name in values)
    return [setting(words, game, option, values[option.name]) for option in changed]
