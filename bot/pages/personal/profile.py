"""The ephemeral `/profile` panel, and its pages of pictures and card backs."""

from bot.games.pack import Packs
from bot.layout import Button, Entry, Form, Menu, Page, Picture, Row, Style, lines, page, row, rows
from bot.pages.controls import actions
from bot.pages.personal.languages import own_language_menu
from bot.pages.personal.quiet_hours import quiet_buttons, quiet_summary
from bot.table.preferences.portraits import PORTRAITS
from bot.table.preferences.profile import SWITCHES, Profile
from bot.wording import Words
from bot.wording.markup import heading, small
from bot.wording.names import cleaned, escaped, game_title, portrait_name, usable, username
from render import BACKS, Look, draw_backs, draw_portraits
from rules import Game

ALL_GAMES = "all"


def profile_page(
    words: Words, packs: Packs, profile: Profile, user_id: int, handle: str, display_name: str
) -> Page:
    name = usable(words, profile.name or display_name) or username(handle)
    others = dict.fromkeys(cleaned(one) for one in profile.names_used if one != profile.name)
    used = tuple(Entry(one, one) for one in others if one)
    discord_name = Button(words.say("profile-use-discord-name"), actions.UseDiscordName().id())
    return page(
        heading(words.say("profile-heading"), words.say("profile-heading.note")),
        _summary(words, packs, profile, name, profile.portrait_of(user_id)),
        row(
            Button(words.say("profile-change-name"), actions.TypeName().id(), Style.MAIN),
            discord_name if profile.name else None,
        ),
        Menu(words.say("profile-names-used"), actions.SetName().id(), used) if used else None,
        row(
            Button(words.say("profile-show-pictures"), actions.PickPortrait().id(), Style.MAIN),
            Button(words.say("profile-show-backs"), actions.ShowBacks(ALL_GAMES).id(), Style.MAIN),
        ),
        *rows([_switch(words, one, is_on=getattr(profile, one)) for one in SWITCHES]),
        quiet_summary(words, profile),
        quiet_buttons(words, profile),
        own_language_menu(words, profile.language),
        names=[name, *others],
    )


def name_form(words: Words) -> Form:
    title, hint = words.say("profile-name-form"), words.say("profile-name-form.hint")
    return Form(title, actions.SetName().id(), hint)


def portraits_page(words: Words, profile: Profile, chosen: str) -> Page:
    names = {one: portrait_name(words, one) for one in PORTRAITS}
    alt = words.say("profile-sheet-alt", names=words.listed(names.values()))
    sheet = Picture(draw_portraits, ([*names.items()], chosen, Look(words=words)), alt)
    entries = (Entry(name, one, one == chosen, emoji=one) for one, name in names.items())
    return page(
        heading(words.say("profile-pictures-heading")),
        None if profile.text_only else sheet,
        Menu(words.say("profile-pick-picture"), actions.PickPortrait().id(), tuple(entries)),
        _way_back(words),
    )


def backs_page(words: Words, packs: Packs, profile: Profile, game: Game | None) -> Page:
    """To choose one game's back, or without a game, the back of them all."""
    picked = game.id if game else ALL_GAMES
    titles = {one.id: game_title(words, one) for one in packs.games}
    names = {back: words.say(f"back-{back}") for back in BACKS}
    worn = {one.id: profile.look_in(one).back for one in packs.games}
    in_question = [worn[game.id]] if game else [*worn.values()]
    marked = max(in_question, key=in_question.count)
    # Picking what a menu already shows sends nothing, so it shows a back only if all have it.
    chosen = marked if {*in_question} == {marked} else ""
    told = (
        words.say("profile-back-in-game", game=titles[one], back=names[back])
        for one, back in worn.items()
    )
    alt = words.say("profile-sheet-alt", names=words.listed(names.values()))
    games = {ALL_GAMES: words.say("profile-all-games"), **titles}
    return page(
        heading(words.say("profile-backs-heading"), words.say("profile-backs-heading.note")),
        lines(*told),
        None if profile.text_only else Picture(draw_backs, (marked, Look(words=words)), alt),
        _menu(words.say("profile-pick-game"), actions.ShowBacks().id(), games, picked),
        _menu(words.say("profile-pick-back"), actions.PickBack(picked).id(), names, chosen),
        _way_back(words),
    )


def _summary(words: Words, packs: Packs, profile: Profile, name: str, portrait: str) -> str:
    backs = dict.fromkeys(profile.look_in(game).back for game in packs.games)
    picture = portrait_name(words, portrait) + ("" if profile.text_only else f" {portrait}")
    return lines(
        words.say(
            "profile-name" if profile.name else "profile-name-from-discord", name=escaped(name)
        ),
        words.say("profile-picture", picture=picture),
        words.say("profile-backs", backs=words.listed(words.say(f"back-{one}") for one in backs)),
        words.say("profile-hand", by_dm=profile.by_dm),
        small(words.say("profile-about-text-only")),
    )


def _menu(placeholder: str, custom_id: str, labels: dict[str, str], chosen: str) -> Menu:
    entries = (Entry(label, value, value == chosen) for value, label in labels.items())
    return Menu(placeholder, custom_id, tuple(entries))


def _switch(words: Words, name: str, *, is_on: bool) -> Button:
    # The button names the value that it sets, so that a double tap does not undo itself.
    action = actions.SwitchOff(name) if is_on else actions.SwitchOn(name)
    label = words.say(f"profile-switch-{name}", is_on=is_on)
    return Button(label, action.id(), Style.GO if is_on else Style.PLAIN)


def _way_back(words: Words) -> Row:
    return row(Button(words.say("profile-done"), actions.ShowProfile().id()))
