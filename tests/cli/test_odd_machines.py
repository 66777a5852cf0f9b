"""Mistyped addresses, odd paths, poor terminals, and variables that a cluster sets."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.settings import Settings, SettingsError, load_settings
from bot.store.location import check_location
from bot.store.opening import open_database

RECORD = Path(__file__).parents[1] / "records" / "version-1.json"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")

MISTYPED = [
    *(
        f"{start}ann:hunter2@127.0.0.1/cards"
        for start in (
            *("PostgreSQL://", "postgres:/", "postgres:", "postgresql//", "postgresql;//"),
            *("postgersql:/", "postgresql+asyncpg://", "jdbc:postgresql://", "postgres:\\\\"),
            *("", "//", "postgresql: //", "postgresql ", "postgresql/", "'postgres:/"),
        )
    ),
    "a:hunter2/x@127.0.0.1",
    "ann@127.0.0.1/cards",
    "127.0.0.1:5432/cards",
    "postgres//127.0.0.1/cards",
    "127.0.0.1/cards?password=hunter2",
    "host=127.0.0.1 password=hunter2",
    "host=/run/none password = hunter2",
    "Server=127.0.0.1;Password=hunter2",
    "postgresql://127.0.0.1/cards password=hunter2",
    "postgresql://127.0.0.1/cards?password:hunter2",
    "postgresql://ann;hunter2@127.0.0.1/cards",
]


def cardnight(*arguments, database="cards.db", terminal="utf-8"):
    runner = CliRunner(charset=terminal, env={"CARDNIGHT_DATABASE": database})
    return runner.invoke(app, arguments, catch_exceptions=False)


def make_database(location):
    async def make():
        await (await open_database(location)).close()

    asyncio.run(make())


@pytest.mark.spread(8)
@pytest.mark.parametrize("address", MISTYPED)
def test_a_mistyped_address_makes_no_file_and_is_not_repeated(home, address):
    for result in (
        cardnight("run", database=address),
        cardnight("restore", address),
        cardnight("move-database", "cards.db", address),
        cardnight("move-database", address, "new.db"),
    ):
        assert result.exit_code != 0
        assert "postgresql://user:password@host:5432/name" in result.output
        assert "hunter2" not in result.output
    assert "A backup is a file" in cardnight("backup", address).output
    assert not list(home.iterdir())


def test_an_address_that_the_shell_split_is_not_repeated(home):
    result = cardnight("move-database", "cards.db", "host=127.0.0.1", "password=hunter2")
    assert result.exit_code == 2
    assert "Put quotes around" in result.output
    assert "hunter2" not in result.output


@pytest.mark.parametrize(
    "path",
    ["C:\\Users\\ann@work\\a.db", "D:/a.db", "postgres/a.db", "friday-20:30.db", "ann@home.db"],
)
def test_a_path_is_not_taken_for_an_address(home, path):
    check_location(path)


@on_linux
def test_what_is_on_disk_may_look_like_an_address(home):
    make_database("cards.db")
    (home / "cards.db").rename("ann:cards@home")
    (home / "sftp:ann@nas").mkdir()
    assert cardnight("backup", "sftp:ann@nas/friday.db", database="ann:cards@home").exit_code == 0


@pytest.mark.spread(3)
@on_linux
@pytest.mark.parametrize("terminal", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", [os.fsdecode(b"caf\xe9"), "a b?mode=ro#c%41'", "カード"])
def test_any_path_works_on_any_terminal(home, name, terminal):
    database = f"{name}/{name}.db"
    make_database(database)
    shutil.copy(RECORD, f"{name}/record")
    for arguments in (
        ("backup", f"{name}/{name}.backup"),
        ("restore", f"{name}/{name}.backup"),
        ("move-database", database, f"{name}/{name}.moved"),
        ("verify", f"{name}/record"),
    ):
        result = cardnight(*arguments, database=database, terminal=terminal)
        assert result.exit_code == 0, result.output
    assert [folder.name for folder in home.iterdir()] == [name]
    assert "Cannot read" in cardnight("verify", f"{name}/none", terminal=terminal).output


def test_a_name_that_is_too_long_gets_a_plain_error(home):
    assert "cannot be used" in cardnight("restore", "x" * 300).output


LINKS = {
    "SERVICE_HOST": "10.0.0.7",
    "SERVICE_PORT": "80",
    "SERVICE_PORT_METRICS": "80",
    "PORT": "tcp://10.0.0.7:80",
    "PORT_80_TCP": "tcp://10.0.0.7:80",
    "PORT_80_TCP_PROTO": "tcp",
    "PORT_80_TCP_PORT": "80",
    "PORT_53_UDP_ADDR": "10.0.0.7",
    "NAME": "/bot/cardnight",
    "ENV_CARDNIGHT_DATABASE": "other.db",
}


@pytest.mark.parametrize(
    "service",
    ["CARDNIGHT", "CARD_NIGHT", "CARDNIGHT_DB", "CARDNIGHT_METRICS", "CARDNIGHT_DATABASE"],
)
def test_a_service_named_after_the_bot_changes_no_setting(home, monkeypatch, service):
    defaults = load_settings()
    for ending, value in LINKS.items():
        monkeypatch.setenv(f"{service}_{ending}", value)
    assert load_settings() == Settings() == defaults

    (home / ".env").write_text("CARDNIGHT_METRICS_PORT=9100")
    assert load_settings().metrics_port == 9100


def test_a_deployment_script_may_have_names_of_its_own(home, monkeypatch):
    defaults = load_settings()
    for ending in ("VERSION", "IMAGE", "HOME"):
        monkeypatch.setenv(f"CARDNIGHT_{ending}", "1")
    assert load_settings() == defaults


@pytest.mark.parametrize(
    "ending",
    ["PORT", "METRIC_PORT", "DB", "DATABASE_URL", "DATABASE_NAME", "LOGLEVEL", "TOKEN", "SHARDS"],
)
def test_a_near_miss_in_the_environment_is_still_caught(home, monkeypatch, ending):
    monkeypatch.setenv(f"CARDNIGHT_{ending}", "9100")
    with pytest.raises(SettingsError, match="Did you mean"):
        load_settings()
