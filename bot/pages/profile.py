"""The private `/profile` panel, and its pages of pictures and card backs."""

from bot.layout import Button, Entry, Menu, Page, Picture, Row, Style, lines, page, row
from bot.pages.ids import action_id
from bot.table.portraits import PORTRAITS
from bot.table.profile import SWITCHES, Profile
from bot.wording import profile as wording
from bot.wording.names import cleaned
from render import BACKS, draw_backs, draw_portraits
from rules import GAMES, Game

ALL_GAMES = "all"


def profile_page(profile: Profile, name: str, portrait: str) -> Page:
    others = dict.fromkeys(cleaned(one) for one in profile.names_used if one != profile.name)
    used = tuple(Entry(one, one) for one in others if one)
    return page(
        wording.HEADING,
        wording.summary(profile, name, portrait),
        row(
            Button(wording.CHANGE_NAME, _id("type-name"), Style.MAIN),
            Button(wording.DISCORD_NAME, _id("discord-name")) if profile.name else None,
        ),
        Menu(wording.NAMES_USED, _id("name"), used) if used else None,
        row(
            Button(wording.PICTURE, _id("picture"), Style.MAIN),
            Button(wording.CARD_BACKS, _id("backs", ALL_GAMES), Style.MAIN),
        ),
        tuple(_switch(one, is_on=getattr(profile, one)) for one in SWITCHES),
    )


def portraits_page(profile: Profile, chosen: str) -> Page:
    names = {one: wording.PORTRAIT_NAMES[one] for one in PORTRAITS}
    alt = wording.sheet_alt([*names.values()])
    entries = (Entry(name, one, one == chosen, emoji=one) for one, name in names.items())
    return page(
        wording.PICTURE_HEADING,
        None if profile.text_only else Picture(draw_portraits, ([*names.items()], chosen), alt),
        Menu(wording.PICK_PICTURE, _id("picture"), tuple(entries)),
        _way_back(),
    )


def backs_page(profile: Profile, game: Game | None) -> Page:
    """To choose one game's back, or without a game, the back of them all."""
    worn = {one: profile.look_in(one).back for one in GAMES.values()}
    in_question = [worn[game]] if game else [*worn.values()]
    marked = max(in_question, key=in_question.count)
    # Picking what a menu already shows sends nothing, so it shows a back only if all have it.
    chosen = marked if {*in_question} == {marked} else ""
    games = (
        Entry(wording.ALL_GAMES, ALL_GAMES, game is None),
        *(Entry(one.title, one.id, one is game) for one in GAMES.values()),
    )
    backs = [Entry(wording.back_name(back), back, back == chosen) for back in BACKS]
    alt = wording.sheet_alt([entry.label for entry in backs])
    return page(
        wording.BACKS_HEADING,
        lines(*(wording.back_for(one, back) for one, back in worn.items())),
        None if profile.text_only else Picture(draw_backs, (marked,), alt),
        Menu(wording.PICK_GAME, _id("backs"), games),
        Menu(wording.PICK_BACK, _id("back", game.id if game else ALL_GAMES), tuple(backs)),
        _way_back(),
    )


def _id(action: str, argument: str = "") -> str:
    return action_id(None, f"profile-{action}", argument)


def _switch(name: str, *, is_on: bool) -> Button:
    # The button names the value that it sets, so that a double tap does not undo itself.
    custom_id = _id("off" if is_on else "on", name)
    style = Style.GO if is_on else Style.PLAIN
    return Button(wording.switch_label(name, is_on=is_on), custom_id, style)


def _way_back() -> Row:
    return row(Button(wording.DONE, _id("show")))
