"""The menus in which a person, or a server, chooses a language."""

from bot.layout import MENU_LENGTH, Entry, Menu
from bot.pages.controls.ids import Action, Who
from bot.table.refusal import Refusal, Why
from bot.wording import Words

NOT_CHOSEN = "auto"


class SetLanguage(Action, name="profile-language"): ...


class SetTablesLanguage(Action, name="house-language", who=Who.MANAGER): ...


def language_names(words: Words) -> dict[str, str]:
    """Each language's name for itself, so that its speakers find it from any other."""
    offered = words.languages[: MENU_LENGTH - 1]
    return {one: words.in_language(one).language_name for one in offered}


def read_language(words: Words, choice: str | None) -> str:
    """As it is saved: empty for none."""
    if choice is None or choice not in (NOT_CHOSEN, *words.languages):
        raise Refusal(Why.UNKNOWN_CONTROL)
    return "" if choice == NOT_CHOSEN else choice


def own_language_menu(words: Words, chosen: str) -> Menu:
    names = language_names(words)
    labels = {one: words.say("language-own", language=name) for one, name in names.items()}
    return _menu(words, SetLanguage(), words.say("language-own.discord"), labels, chosen)


def tables_language_menu(words: Words, chosen: str) -> Menu:
    names = language_names(words)
    labels = {one: words.say("language-of-tables", language=name) for one, name in names.items()}
    return _menu(words, SetTablesLanguage(), words.say("language-of-tables.host"), labels, chosen)


def _menu(words: Words, action: Action, usual: str, labels: dict[str, str], chosen: str) -> Menu:
    entries = (Entry(label, one, one == chosen) for one, label in labels.items())
    first = Entry(usual, NOT_CHOSEN, not chosen)
    return Menu(words.say("language-pick"), action.id(), (first, *entries))
