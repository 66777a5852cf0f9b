"""`/profile`: a name, a picture, card backs, and how someone likes their hand."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.chat.commands.feature import Click, Command, Feature, on, one_of, pack_named
from bot.chat.people.languages import Languages
from bot.chat.people.persons import People
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.controls.actions import (
    PickBack,
    PickPortrait,
    SetName,
    ShowBacks,
    ShowProfile,
    SwitchOff,
    SwitchOn,
    TypeName,
    UseDiscordName,
)
from bot.pages.personal.languages import NOT_CHOSEN, SetLanguage, language_names, read_language
from bot.pages.personal.profile import (
    ALL_GAMES,
    backs_page,
    name_form,
    portraits_page,
    profile_page,
)
from bot.pages.personal.quiet_hours import (
    QUIET_OPTIONS,
    ClearQuiet,
    SetQuiet,
    TypeQuiet,
    quiet_form,
    read_times,
)
from bot.pages.slash.options import Field, Typed
from bot.table.preferences.portraits import PORTRAITS
from bot.table.preferences.profile import SWITCHES, Profile
from bot.table.refusal import Refusal, Why
from bot.wording import Words, names
from render import BACKS
from rules import Game


def _fields(words: Words, packs: Packs) -> list[Field]:
    portraits = {names.portrait_name(words, one): one for one in PORTRAITS}
    backs = {words.say(f"back-{back}"): back for back in BACKS}
    languages = {words.say("language-as-discord"): NOT_CHOSEN}
    languages |= {name: one for one, name in language_names(words).items()}
    return [
        Field("name", words.say("command-profile.name"), str, (1, names.LONGEST)),
        Field("picture", words.say("command-profile.picture"), str, choices=portraits),
        Field("card_back", words.say("command-profile.card_back"), str, choices=backs),
        *(Field(name, words.say(f"command-profile.{name}"), bool) for name in SWITCHES),
        *(
            Field(name, words.say(f"command-profile.{name}"), str, (1, 100), typed=typed)
            for name, typed in zip(QUIET_OPTIONS, (Typed.QUIET_HOURS, Typed.ZONE), strict=True)
        ),
        Field("language", words.say("language-option"), str, choices=languages),
    ]


@dataclass
class Profiles(Feature):
    packs: Packs
    people: People
    languages: Languages

    @Command("profile", _fields, anywhere=True)
    async def profile(self, request: Request, **values: Any) -> None:
        await request.reply.send(self._page(request, await self._with_options(request, values)))

    @on(ShowProfile)
    async def show(self, click: Click, action: ShowProfile) -> None:
        await click.reply.replace(self._page(click, await self.people.profile(click.user)))

    @on(TypeName)
    async def type_name(self, click: Click, action: TypeName) -> None:
        await click.reply.ask(name_form(click.words))

    @on(SetName)
    async def set_name(self, click: Click, action: SetName) -> None:
        await self._set(click, {"name": click.picked or ""})

    @on(UseDiscordName)
    async def use_discord_name(self, click: Click, action: UseDiscordName) -> None:
        profile = await self.people.change_profile(click.user, lambda old: old.named(""))
        await click.reply.replace(self._page(click, profile))

    @on(TypeQuiet)
    async def type_quiet(self, click: Click, action: TypeQuiet) -> None:
        await click.reply.ask(quiet_form(click.words, one_of(QUIET_OPTIONS, action.option)))

    @on(SetQuiet)
    async def set_quiet(self, click: Click, action: SetQuiet) -> None:
        await self._set(click, {one_of(QUIET_OPTIONS, action.option): click.picked or ""})

    @on(ClearQuiet)
    async def clear_quiet(self, click: Click, action: ClearQuiet) -> None:
        await self._set(click, {"quiet_hours": ""})

    @on(SetLanguage)
    async def set_language(self, click: Click, action: SetLanguage) -> None:
        await self._set(click, {"language": click.picked})

    @on(SwitchOn)
    async def switch_on(self, click: Click, action: SwitchOn) -> None:
        await self._set(click, {one_of(SWITCHES, action.switch): True})

    @on(SwitchOff)
    async def switch_off(self, click: Click, action: SwitchOff) -> None:
        await self._set(click, {one_of(SWITCHES, action.switch): False})

    @on(PickPortrait)
    async def pick_portrait(self, click: Click, action: PickPortrait) -> None:
        values = {} if click.picked is None else {"picture": click.picked}
        profile = await self._with_options(click, values)
        chosen = profile.portrait_of(click.user_id)
        await click.reply.replace(portraits_page(click.words, profile, chosen))

    @on(ShowBacks)
    async def show_backs(self, click: Click, action: ShowBacks) -> None:
        profile = await self.people.profile(click.user)
        game = self._game(click.picked or action.game)
        await click.reply.replace(backs_page(click.words, self.packs, profile, game))

    @on(PickBack)
    async def pick_back(self, click: Click, action: PickBack) -> None:
        game, back = self._game(action.game), one_of(BACKS, click.picked)
        games = [game] if game else self.packs.games
        profile = await self.people.change_profile(click.user, lambda p: p.with_back(back, games))
        await click.reply.replace(backs_page(click.words, self.packs, profile, game))

    async def _with_options(self, request: Request, values: dict[str, Any]) -> Profile:
        if not values:
            return await self.people.profile(request.user)
        if values.keys() & QUIET_OPTIONS:
            zone = (await self.people.profile(request.user)).time_zone
            values = values | await asyncio.to_thread(read_times, request.words, values, zone)
        edit = partial(self._edited, request.words, values)
        profile = await self.people.change_profile(request.user, edit)
        if "language" in values:
            await self.languages.learn(request)
        return profile

    def _edited(self, words: Words, values: dict[str, Any], profile: Profile) -> Profile:
        if "name" in values:
            profile = profile.named(_checked_name(words, values["name"]))
        if "language" in values:
            profile = replace(profile, language=read_language(words, values["language"]))
        if "picture" in values:
            profile = replace(profile, portrait=one_of(PORTRAITS, values["picture"]))
        if "card_back" in values:
            profile = profile.with_back(one_of(BACKS, values["card_back"]), self.packs.games)
        as_given = (*SWITCHES, *QUIET_OPTIONS)
        return replace(profile, **{name: values[name] for name in as_given if name in values})

    async def _set(self, click: Click, values: dict[str, Any]) -> None:
        await click.reply.replace(self._page(click, await self._with_options(click, values)))

    def _page(self, request: Request, profile: Profile) -> Page:
        words, user = request.words, request.user
        return profile_page(words, self.packs, profile, user.id, user.name, user.display_name)

    def _game(self, choice: str) -> Game | None:
        return None if choice == ALL_GAMES else pack_named(self.packs, choice).game


def _checked_name(words: Words, typed: str) -> str:
    if len(typed.strip()) > names.LONGEST:
        raise Refusal(Why.LONG_NAME, limit=names.LONGEST)
    if not (name := names.usable(words, typed)):
        raise Refusal(Why.MISLEADING_NAME if names.cleaned(typed) else Why.BLANK_NAME)
    return name
