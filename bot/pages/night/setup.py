"""The organiser's private Setup panel: the night itself, its games, and their rules."""

from bot.games.pack import GamePack, Packs
from bot.layout import Block, Button, Entry, Form, Menu, Page, Style, page, row
from bot.night.games import lineup, open_options, rules_for
from bot.night.model import ANY_GAME, MOST_ROUNDS, Night
from bot.pages.controls.options import explanations, option_controls
from bot.pages.night.actions import (
    ANY,
    OFF,
    ON,
    ClearNightName,
    ResetNightRules,
    SetDuplicate,
    SetFixedPartners,
    SetNightLength,
    SetNightName,
    SetNightRule,
    SetRoundGame,
    ShowNightRules,
    ShowNightSetup,
    TypeNightName,
)
from bot.pages.night.plan import name_of, rules_summary, title_of, typed_in
from bot.table.preferences.house_rules import HouseRules
from bot.wording import Words
from bot.wording.markup import heading
from bot.wording.names import game_title


def night_setup_page(words: Words, night: Night) -> Page:
    plan, at = night.plan, night.id
    partners, duplicate = words.say("night-fixed-partners"), words.say("night-duplicate")
    name, no_name = words.say("night-setup-name"), words.say("night-setup-no-name")
    return page(
        *_top(words, night, "night"),
        words.say("explained", label=name, help=name_of(words, night)),
        row(
            Button(name, TypeNightName(at).id()),
            Button(no_name, ClearNightName(at).id()) if plan.name else None,
        ),
        words.say("explained", label=partners, help=words.say("night-about-partners")),
        row(_switch(words, partners, SetFixedPartners, night, is_on=plan.has_partners)),
        words.say("explained", label=duplicate, help=words.say("night-about-duplicate")),
        row(_switch(words, duplicate, SetDuplicate, night, is_on=plan.is_duplicate)),
        names=typed_in(night),
    )


def night_games_page(words: Words, packs: Packs, night: Night, rules: HouseRules) -> Page:
    lengths = tuple(
        Entry(words.say("night-rounds", count=count), str(count), count == night.length)
        for count in range(1, MOST_ROUNDS + 1)
    )

    def menu(at: int, planned: str) -> Menu:
        def entry(game_id: str) -> Entry:
            game = title_of(words, packs, game_id) or words.say("night-any-game")
            label = words.say("night-setup-round", number=at + 1, game=game)
            return Entry(label, game_id or ANY, game_id == planned)

        entries = tuple(map(entry, (ANY_GAME, *rules.games_on(packs))))
        return Menu(entries[0].label, SetRoundGame(night.id, at).id(), entries)

    return page(
        *_top(words, night, "games"),
        words.say("night-setup-about-games"),
        Menu(words.say("night-setup-rounds"), SetNightLength(night.id).id(), lengths),
        *(menu(at, planned) for at, planned in enumerate(lineup(night, packs, rules))),
    )


def night_rules_page(
    words: Words, packs: Packs, night: Night, rules: HouseRules, pack: GamePack | None
) -> Page:
    """With no `pack`, it opens on the first game that is planned."""
    offered = {one: on for one, on in rules.games_on(packs).items() if open_options(on)}
    planned = [offered[one] for one in lineup(night, packs, rules) if one in offered]
    pack = pack or next(iter(planned), None)
    in_order = dict.fromkeys([*planned, *offered.values()])
    entries = tuple(
        Entry(game_title(words, one.game), one.id, one is pack, _in_force(words, night, one, rules))
        for one in in_order
    )
    games = Menu(words.say("night-setup-pick-game"), ShowNightRules(night.id).id(), entries)
    return page(
        *_top(words, night, "rules"),
        words.say("night-setup-about-rules"),
        games if entries else None,
        *(_rule_controls(words, night, pack, rules) if pack else ()),
    )


def name_form(words: Words, night: Night) -> Form:
    title, hint = words.say("night-setup-name"), words.say("night-setup-name-hint")
    return Form(title, SetNightName(night.id).id(), hint)


def _top(words: Words, night: Night, current: str) -> list[Block]:
    labels = {
        "night": words.say("night-setup-tab-night"),
        "games": words.say("night-setup-tab-games"),
        "rules": words.say("night-setup-tab-rules"),
    }
    tabs = (
        Button(
            label,
            ShowNightSetup(night.id, tab).id(),
            Style.MAIN if tab == current else Style.PLAIN,
        )
        for tab, label in labels.items()
    )
    return [heading(words.say("setup-heading"), words.say("night-setup-note")), tuple(tabs)]


def _switch(
    words: Words,
    label: str,
    action: type[SetFixedPartners | SetDuplicate],
    night: Night,
    *,
    is_on: bool,
) -> Button:
    text = words.say("setting", label=label, value=words.say("value-on" if is_on else "value-off"))
    style = Style.GO if is_on else Style.PLAIN
    return Button(text, action(night.id, OFF if is_on else ON).id(), style)


def _in_force(words: Words, night: Night, pack: GamePack, rules: HouseRules) -> str | None:
    return rules_summary(words, pack, rules_for(night, pack, rules)) or None


def _rule_controls(
    words: Words, night: Night, pack: GamePack, rules: HouseRules
) -> list[Block | None]:
    options = open_options(pack)
    values = {one.name: one.default for one in options} | rules_for(night, pack, rules)

    def set_id(setting: str) -> str:
        return SetNightRule(night.id, pack.id, setting).id()

    reset = Button(words.say("night-setup-server-rules"), ResetNightRules(night.id, pack.id).id())
    return [
        explanations(words, pack.game, options),
        *option_controls(words, pack.game, options, values, set_id, set_id),
        row(reset) if night.plan.rules.get(pack.id) else None,
    ]
