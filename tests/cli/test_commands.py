"""The commands as a host meets them, with Discord on loopback."""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.chat.people.permissions import NEEDED
from bot.cli.failure import BAD_SETTING, BAD_TOKEN
from bot.store.database import closing, write
from bot.store.opening import open_database
from tests.cli.host import cardnight
from tests.databases import free_port
from tests.loopback.launch import point_at_loopback
from tests.packs import PACKS


def test_the_help_loads_nothing_heavy(home):
    command = [sys.executable, "-X", "importtime", "-m", "bot", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition(" ")[2] for line in result.stderr.splitlines()}
    assert "move-database" in result.stdout
    assert "typer" in loaded
    assert not loaded & {"discord", "PIL", "pydantic", "numpy", "aiohttp"}


async def test_setup_takes_the_token_at_the_third_try(discord, home):
    (home / ".env").write_text("# mine\nCARDNIGHT_AI_PAUSE=2\n")
    token = discord.world.bot_token

    code, output = await cardnight("setup", typed=f"123456789012345678\nold.token\nBot {token} \n")

    assert code == 0
    assert output.index("is the Application ID") < output.index("rejected the token")
    assert token not in output
    assert (home / ".env").read_text() == f"# mine\nCARDNIGHT_AI_PAUSE=2\nDISCORD_TOKEN={token}\n"
    assert os.name != "posix" or (home / ".env").stat().st_mode & 0o777 == 0o600
    [link] = [word for word in output.split() if "oauth2" in word]
    assert parse_qs(urlsplit(link).query) == {
        "client_id": [str(discord.world.bot.id)],
        "scope": ["bot applications.commands"],
        "permissions": [str(NEEDED.value)],
    }


async def test_setup_saves_no_rejected_token(discord, home):
    code, _ = await cardnight("setup", typed="wrong\n" * 3)
    assert code == BAD_TOKEN
    assert not (home / ".env").exists()


async def test_the_doctor_passes_a_good_setup_and_changes_nothing(discord, home):
    (home / ".env").write_text(f"DISCORD_TOKEN={discord.world.bot_token}")
    code, output = await cardnight("doctor")
    assert code == 0, output
    assert f"Drew a table of each of the {len(PACKS)} games" in output
    assert [path.name for path in home.iterdir()] == [".env"]
    assert not discord.gateway.logins


async def test_the_doctor_mentions_a_wrong_clock(discord, home, monkeypatch):
    monkeypatch.setattr("discord.utils.utcnow", lambda: datetime.now(UTC) - timedelta(hours=50))
    monkeypatch.setenv("DISCORD_TOKEN", discord.world.bot_token)
    _, output = await cardnight("doctor")
    assert "clock is behind by 2 days" in output


async def test_the_doctor_lists_every_failure_with_its_cure(discord, home):
    (home / ".env").write_text("DISCORD_TOKEN=old.token\nCARDNIGHT_DATABASE=.env")
    code, output = await cardnight("doctor")
    token, database = [line for line in output.splitlines() if line.startswith("FAILED")]
    assert code == 1
    assert "Reset Token" in token
    assert "is not a database" in database


async def test_the_doctor_says_when_discord_is_out_of_reach(home, monkeypatch):
    point_at_loopback(free_port(), monkeypatch.setattr)
    monkeypatch.setenv("DISCORD_TOKEN", "some.token")
    _, output = await cardnight("doctor")
    assert "Cannot reach Discord" in output


async def test_a_host_backs_up_loses_everything_and_restores(home):
    (home / ".env").write_text("CARDNIGHT_DATABASE=games.db")
    async with closing(await open_database("games.db")) as database:
        await write(database, "INSERT INTO synced_commands VALUES (1, 'digest')")
        assert (await cardnight("backup", "friday.db"))[0] == 0
    (home / "games.db").write_text("ruined")

    code, output = await cardnight("restore", "friday.db")
    assert code == 0
    assert "games.db.replaced-" in output

    code, output = await cardnight("move-database", "games.db", "elsewhere.db")
    assert code == 0
    assert "1  synced_commands" in output


@pytest.mark.parametrize(
    ("arguments", "env", "code", "message"),
    [
        (["run"], "", BAD_TOKEN, "Run: cardnight setup"),
        (["run"], "DISCORD_TOKEN=paste it here", BAD_TOKEN, "has a space"),
        (["run"], "CARDNIGHT_AI_PAWS=1", BAD_SETTING, "Did you mean CARDNIGHT_AI_PAUSE?"),
        (["backup", "copy.db"], "CARDNIGHT_DATABASE=none.db", 1, "no database at"),
        (["restore", ".env"], "CARDNIGHT_DATABASE=games.db", 1, "is not a database"),
        (["move-database", "a.db", "./a.db"], "", 1, "onto itself"),
    ],
)
async def test_a_mistake_gets_one_line(discord, home, arguments, env, code, message):
    (home / ".env").write_text(env)
    ended, output = await cardnight(*arguments)
    [line] = output.splitlines()
    assert ended == code
    assert message in line


async def test_the_demo_says_how_to_install_it(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    code, output = await cardnight("demo", "--no-browser")
    assert code == 1
    assert '".[demo]"' in output
