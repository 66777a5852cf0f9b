"""The commands' descriptions, choices and menus in every language. What is typed stays English."""

import logging
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import discord
from discord import app_commands

from bot.chat.commands.feature import Command
from bot.games.pack import Packs
from bot.pages.slash.member_menus import IN_MENU, MEMBER_MENUS, menu_name
from bot.pages.slash.options import Texts, field_texts, fitted
from bot.pages.slash.play import play_size, play_texts, subcommands
from bot.wording import Words
from render.catalogue import ENGLISH, catalogue_files

log = logging.getLogger(__name__)


class Translator(app_commands.Translator):
    """It reads no message until Discord is to be told of the commands."""

    def __init__(self, commands: Iterable[Command], packs: Packs) -> None:
        self._commands = {command.name: command for command in commands}
        self._packs = packs
        self._english = packs.words(ENGLISH)
        self._games = subcommands(self._english, packs.games)
        self._fitted: dict[str, dict[str, Texts]] = {}  # by command, and then by language

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        if (place := string.extras.get("place")) is None:
            return None
        language = self._packs.words(locale.value).locale
        return self._translations(place[0]).get(language, {}).get(place)

    def digest(self) -> str:
        """Changes with any translation. It is taken of the files, so that none need be parsed."""
        digest = sha256()
        for language in self._english.languages[1:]:
            for folder in self._english.folders:
                for file in catalogue_files(Path(folder), language):
                    digest.update(language.encode() + _contents(file))
        return digest.hexdigest()

    def _translations(self, name: str) -> dict[str, Texts]:
        if name not in self._fitted:
            command, packs = self._commands[name], self._packs
            wanted = {
                one: self._texts(command, packs.words(one)) for one in self._english.languages
            }
            english = wanted.pop(ENGLISH)
            # No other command comes near the limit.
            size = play_size(self._english, self._games) if command.is_per_game else 0
            self._fitted[name], left_out = fitted(english, wanted, size)
            if left_out:
                log.warning(
                    "/%s has no room for %d translations, which stay English", name, left_out
                )
        return self._fitted[name]

    def _texts(self, command: Command, words: Words) -> Texts:
        if command.is_per_game:
            return play_texts(words, self._games)
        about = words.say(f"command-{command.name}")
        texts = field_texts((command.name,), about, command.fields(words, self._packs))
        if command.name in MEMBER_MENUS:
            texts[command.name, IN_MENU] = menu_name(words, command.name)
        return texts


def _contents(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:  # which is logged when its language is first needed
        return b""
