"""The doctor's checks. Each says what it found, or raises an error that says how to mend it."""

import asyncio
import os
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import discord

from bot import sound
from bot.chat.api.clock import DiscordClock
from bot.chat.slash.installs import allows_users, personal_link, server_link
from bot.cli.failure import Failure
from bot.cli.installation import application_fault, installation_fault
from bot.cli.login import discord_proxy, look_up_application, required_token, try_gateway
from bot.settings import ENV_FILE, Settings, SettingsError, load_settings
from bot.store.backups.keeping import examine_backups
from bot.store.database import StoreError
from bot.store.opening import examine

OK = "ok"
SKIPPED = "skipped"
FAILED = "FAILED"

Finding = tuple[str, str, str]  # subject, verdict, detail


def findings() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except SettingsError as error:
        yield "Settings", FAILED, str(error)
        yield "Token", SKIPPED, "Mend the settings first."
        yield "Install", SKIPPED, "Mend the settings first."
        yield "Database", SKIPPED, "Mend the settings first."
    else:
        yield _try("Settings", _source_of_settings)
        yield from _of_application(settings)
        yield _try("Database", lambda: asyncio.run(examine(settings.database)))
        yield _try("Backups", lambda: asyncio.run(examine_backups(settings.database)))
    yield _try("Games", _check_games)
    yield _try("Drawing", _check_drawing)
    if sound.is_installed():
        yield _try("Voice", _check_voice)
    else:
        yield "Voice", SKIPPED, 'Games are silent. For sound, run: pip install ".[voice]"'


def _of_application(settings: Settings) -> Iterator[Finding]:
    clock = DiscordClock()

    @cache
    def application() -> discord.AppInfo:
        return asyncio.run(look_up_application(required_token(settings), clock))

    yield _try("Token", lambda: _check_token(application()))
    if application.cache_info().currsize:
        yield _try("Install", lambda: _check_installation(application()))
        if complaint := clock.complaint():
            yield "Clock", OK, complaint
        if discord_proxy():
            yield _try("Proxy", lambda: _check_proxy(required_token(settings)))
    else:
        yield "Install", SKIPPED, "Discord must accept the token first."


def _try(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return subject, OK, check()
    except (Failure, SettingsError, StoreError) as error:
        return subject, FAILED, str(error)
    except Exception as error:
        # A damaged installation can fail in any way at all.
        cure = "Install Card Night again, in a new virtual environment."
        return subject, FAILED, f"{type(error).__name__}: {error}\n{cure}"


def _source_of_settings() -> str:
    if not ENV_FILE.is_file():
        return f"From the environment. There is no {ENV_FILE} in {Path.cwd()}"
    found = f"From {ENV_FILE.absolute()}"
    if os.name == "posix" and ENV_FILE.stat().st_mode & 0o004:
        return f"{found}\nOther users of this machine can read it. Run: chmod 600 {ENV_FILE}"
    return found


def _check_token(application: discord.AppInfo) -> str:
    if fault := application_fault(application):
        raise Failure(fault)
    return f"Discord accepts it for {application.name}. To invite:\n{server_link(application.id)}"


def _check_installation(application: discord.AppInfo) -> str:
    if fault := installation_fault(application):
        raise Failure("{}\n`cardnight setup` offers to mend that. Or by hand:\n{}".format(*fault))
    if not allows_users(application):
        return "In servers only. `cardnight setup` can turn on user installs, for group DMs."
    return f"In servers, and for anyone to add to their own apps:\n{personal_link(application.id)}"


def _check_proxy(token: str) -> str:
    """A proxy may well allow Discord's requests, and not its websockets."""
    asyncio.run(try_gateway(token))
    return f"Discord and its gateway answer through {discord_proxy()}."


def _check_games() -> str:
    from bot.runtime.installed import load_packs

    packs, problems = load_packs()
    if problems:
        raise Failure("\n".join([*problems, f"The other games run: {', '.join(packs)}."]))
    return ", ".join(packs)


def _check_drawing() -> str:
    from bot.runtime.installed import load_packs
    from render import Look, Player, draw_table
    from render.catalogue import ENGLISH
    from rules import Match

    packs, _ = load_packs()
    look = Look(words=packs.words(ENGLISH))
    for pack in packs.values():
        try:
            match = Match.start(pack.game, seed=b"doctor")
            draw_table(match.view(0), [Player("Zoë", "🦊")] * len(match.scores), look, pack.scene)
        except Exception as error:
            cure = "Install it again, in a new virtual environment."
            raise Failure(f"{pack.id}: {type(error).__name__}: {error}\n{cure}") from error
    return f"Drew a table of each of the {len(packs)} games."


def _check_voice() -> str:
    from discord import voice_client, voice_state

    from bot.sound.mixer import Mixer
    from bot.sound.opus import Encoder

    if not (voice_client.has_nacl and voice_state.has_dave):
        raise Failure('Encryption for voice does not load. Run: pip install ".[voice]"')
    if fault := sound.encryption_fault():
        raise Failure(fault)
    Encoder().encode(Mixer({}).next_frame())
    return "Sound can be encoded, and its encryption is a version that works."
