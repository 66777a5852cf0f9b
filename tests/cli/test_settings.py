"""`.env` as people write it."""

import re
from pathlib import Path

import pytest

from bot.settings import FIELDS, SettingsError, load_settings
from bot.tools import env_file

REPOSITORY = Path(__file__).parents[2]
CLEAN = "DISCORD_TOKEN=abc.def\nCARDNIGHT_DATABASE=C:\\new\\zoë$1.db\nCARDNIGHT_AI_PAUSE=0.5\n"
FOREIGN = (
    "# DISCORD_TOKEN — это пароль\r\nSAVES=C:\\Игры\r\n".encode("cp1251")
    + "TITLE=表ソ\n".encode("shift-jis")
    + "NOTE=one\u2028two\x85three\u200b\n".encode()
    + "EDITOR=vi\r\n".encode("utf-16")
    + b"\n"
)


def load(home, content):
    (home / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


WAYS = {
    "plain": CLEAN,
    "double quotes": re.sub("=(.*)", r'="\1"', CLEAN),
    "single quotes and a comment": re.sub("=(.*)", r"='\1'  # mine", CLEAN),
    "curly quotes": re.sub("=(.*)", r"=“\1”", CLEAN),
    "comments": "# DISCORD_TOKEN=old\n\n" + CLEAN.replace("\n", " # mine\n"),
    "spaces": re.sub("(.*)=(.*)", "  \\1 =\t\\2\u00a0", CLEAN),
    "export": re.sub("(?m)^(?=.)", "export ", CLEAN),
    "PowerShell": re.sub("(.*)=(.*)", r'$env:\1 = "\2"', CLEAN),
    "colons": CLEAN.replace("=", ": "),
    "lower case": CLEAN.replace("CARDNIGHT_AI_PAUSE", "cardnight_ai_pause"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "two files joined": b"".join(line.encode("utf-8-sig") for line in CLEAN.splitlines(True)),
    "comments in Windows-1251": CLEAN.encode().replace(b"\n", " # Игры\n".encode("cp1251")),
    "others' lines in other encodings": FOREIGN + CLEAN.encode(),
    "UTF-16 cut short in a comment": (CLEAN + "# mine").encode("utf-16")[:-1],
    "Bot in front": CLEAN.replace("abc.def", '"Bot abc.def"'),
    "blanks": CLEAN + "DISCORD_TOKEN=\nCARDNIGHT_SHARD_COUNT= # later\n",
    "other programs": CLEAN + 'KEY="-----BEGIN\nnonsense\n-----END"\nDISCORD_GUILD=1\n',
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_writing_it_means_the_same(home, way):
    settings = load(home, WAYS[way])
    assert settings.token.get_secret_value() == "abc.def"
    assert (settings.database, settings.ai_pause) == ("C:\\new\\zoë$1.db", 0.5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["É", "C:\\Игры", "Дмитрий（僾", "上\u2028下", "🃏"])
def test_a_value_keeps_its_letters(home, name, encoding):
    assert load(home, f"CARDNIGHT_DATABASE={name}".encode(encoding)).database == name


SECRET = "DISCORD_TOKEN=hunter2\r\n"
UNDECODABLE = {
    "Windows-1251": (2, "\r\nCARDNIGHT_DATABASE=C:\\Игры\\hunter2".encode("cp1251")),
    "Windows-1252": (1, "CARDNIGHT_DATABASE=postgresql://zoë:hunter2@db".encode("cp1252")),
    "Shift JIS": (1, "CARDNIGHT_DATABASE='hunter2 # 表'".encode("shift-jis")),
    "curly quotes": (1, "DISCORD_TOKEN=“hunter2”".encode("cp1252")),
    "a space in front": (1, f"\u00a0{SECRET}".encode("cp1252")),
    "saved again after the damage": (1, "CARDNIGHT_DATABASE=C:\\\ufffd\ufffd".encode()),
    "UTF-16 without BOM": (1, SECRET.encode("utf-16-le")),
    "UTF-16 big-endian without BOM": (1, SECRET.encode("utf-16-be")),
    "UTF-16 cut short": (1, SECRET.strip().encode("utf-16")[:-1]),
    "UTF-32": (1, SECRET.encode("utf-32")),
    "UTF-16 appended": (4, CLEAN.encode() + SECRET.encode("utf-16-le")),
    "UTF-16 appended with its BOM": (4, CLEAN.encode() + SECRET.encode("utf-16")),
    "appended to UTF-16": (4, CLEAN.encode("utf-16") + f" {SECRET}".encode()),
}


@pytest.mark.parametrize("way", UNDECODABLE)
def test_a_setting_that_does_not_decode_is_refused_by_its_line(home, way):
    number, content = UNDECODABLE[way]
    with pytest.raises(SettingsError, match=f"line {number} of .env.*save the file as UTF-8") as no:
        load(home, content)
    assert "hunter2" not in str(no.value)


def test_nor_is_one_used_that_another_program_failed_to_decode(home, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_DATABASE", "C:\\\ufffd\ufffd")
    with pytest.raises(SettingsError, match=r"CARDNIGHT_DATABASE in the environment.*UTF-8"):
        load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_has_no_lines_and_draws_no_warning(home, caplog, encoding):
    (home / ".env").write_text("", encoding)
    assert env_file.read_lines(home / ".env") == []
    assert not caplog.records


def test_the_environment_wins_unless_it_is_empty(home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot other"')
    monkeypatch.setenv("CARDNIGHT_AI_PAUSE", "")
    monkeypatch.setenv("CARDNIGHT_METRICS_PORT", '""')
    monkeypatch.setenv("CARDNIGHT_KEEP_DAYS", "'7'")
    settings = load(home, CLEAN)
    assert settings.token.get_secret_value() == "other"
    assert (settings.ai_pause, settings.keep_days, settings.metrics_port) == (0.5, 7, None)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("CARDNIGHT_DATBASE=x", "CARDNIGHT_DATBASE (line 1 of .env) is not a setting."),
        ("CARDNIGHT_DB=x", "Did you mean CARDNIGHT_DATABASE?"),
        ("CARDNIGTH_AI_PAUSE=1", "Did you mean CARDNIGHT_AI_PAUSE?"),
        ("CARD_NIGHT_KEEP_DAYS=1", "Did you mean CARDNIGHT_KEEP_DAYS?"),
        ("CARDNIGHT_TOKEN=hunter2", "Did you mean DISCORD_TOKEN?"),
        ("DISCORD_TOKEN hunter2", "Cannot read line 1 of .env"),
        ('DISCORD_TOKEN="hunter2', "quotes around DISCORD_TOKEN"),
        ("CARDNIGHT_AI_PAUSE=1,5", "CARDNIGHT_AI_PAUSE cannot be '1,5'. It should be a valid"),
        ("CARDNIGHT_AI_PAUSE=nan", "CARDNIGHT_AI_PAUSE cannot be 'nan'"),
        ("CARDNIGHT_KEEP_DAYS=" + "hunter2" * 9, "CARDNIGHT_KEEP_DAYS cannot be used"),
        ("CARDNIGHT_METRICS_PORT=70000", "less than or equal to 65535"),
        ("CARDNIGHT_DATABASE=my://a:hunter2@b", "begins postgresql://"),
        ("CARDNIGHT_SHARD_IDS=0", "needs CARDNIGHT_SHARD_COUNT"),
        ("CARDNIGHT_SHARD_IDS=3-1", "such as 0,1 or 0-3"),
        ("CARDNIGHT_SHARD_IDS=-1", "such as 0,1 or 0-3"),
        ("CARDNIGHT_SHARD_COUNT=2\nCARDNIGHT_SHARD_IDS=1,2", "the last is 1"),
        ("CARDNIGHT_SHARD_COUNT=2\nCARDNIGHT_SHARD_IDS=1", "cannot share an SQLite file"),
    ],
)
def test_a_mistake_is_named_and_no_secret_with_it(home, line, message):
    with pytest.raises(SettingsError, match=re.escape(message)) as error:
        load(home, line)
    assert "hunter2" not in str(error.value)


def test_a_misspelt_name_in_the_environment_is_named_too(home, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_SHARD_ID", "1")
    with pytest.raises(SettingsError, match="Did you mean CARDNIGHT_SHARD_IDS"):
        load_settings()


@pytest.mark.parametrize("ids", ["0-2,5", "5, 0 - 2, 1", "[0, 1, 2, 5]", "0 1 2 5"])
def test_shards_are_numbers_and_ranges(home, ids):
    lines = "CARDNIGHT_DATABASE=postgresql://ann:hunter2@db/cards\nCARDNIGHT_SHARD_COUNT=8\n"
    settings = load(home, f"{lines}CARDNIGHT_SHARD_IDS={ids}")
    assert settings.shard_ids == [0, 1, 2, 5]
    assert "hunter2" not in repr(settings)


def test_the_example_works_and_the_manual_lists_every_setting(home):
    example = (REPOSITORY / ".env.example").read_text()
    assert load(home, example).token is None
    assert load(home, example.replace("# CARDNIGHT_", "CARDNIGHT_")).shard_ids == [0, 1, 2, 3]
    manual = (REPOSITORY / "docs/reference/settings.md").read_text()
    assert [name for name in FIELDS if f"{name}=" not in example or name not in manual] == []


def test_setting_a_value_keeps_the_other_lines(home):
    path = home / ".env"
    path.write_text("# zoë\nexport discord_token = a\nOTHER='x'\nDISCORD_TOKEN=b", "utf-16")
    env_file.set_value(path, "DISCORD_TOKEN", "new")
    assert path.read_text("utf-8") == "# zoë\nDISCORD_TOKEN=new\nOTHER='x'\n"
    assert list(home.iterdir()) == [path]


@pytest.mark.parametrize("old", [b"", b"DISCORD_TOKEN=\x93old\x94\r\n"])
def test_setting_a_value_keeps_every_byte_of_lines_that_do_not_decode(home, old):
    path = home / ".env"
    path.write_bytes(FOREIGN + old)
    env_file.set_value(path, "DISCORD_TOKEN", "new")
    assert path.read_bytes() == FOREIGN + b"DISCORD_TOKEN=new\r\n"
    assert load_settings().token.get_secret_value() == "new"


@pytest.mark.parametrize(
    "content", ["A=1".encode("utf-16")[:-1] + b"\0!", "A=1".encode("utf-32"), b"A\0=\0"]
)
def test_a_file_that_rewriting_would_damage_is_left_alone(home, content):
    (home / ".env").write_bytes(content)
    with pytest.raises(UnicodeError):
        env_file.set_value(home / ".env", "DISCORD_TOKEN", "new")
    assert (home / ".env").read_bytes() == content
