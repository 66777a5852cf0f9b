"""`cardnight verify` on honest, tampered, re-saved and foreign files."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from rules import GAMES, Match
from rules import record as records
from rules.record import MOST_BYTES, BadRecord, Record
from tests.records.club import LONGER, played

# Written by the first release. Every later one must still verify it: never make it anew.
VERSION_1 = Path(__file__).with_name("version-1.json")
TEXT = VERSION_1.read_text(encoding="utf-8")
FIELDS = json.loads(TEXT)


@pytest.fixture
def verify(tmp_path):
    def run(contents, *arguments):
        file = tmp_path / "record.json"
        file.write_bytes(contents)
        result = CliRunner().invoke(app, ["verify", str(file), *arguments], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def changed(**fields):
    return json.dumps(FIELDS | fields).encode()


def with_move(number, move):
    return changed(moves=[*FIELDS["moves"][: number - 1], move, *FIELDS["moves"][number:]])


def test_a_version_1_record_verifies(verify):
    code, output = verify(TEXT.encode(), "--fingerprint", FIELDS["fingerprint"].upper())

    assert code == 0
    assert "Verified: Crazy 8's" in output
    [winner] = FIELDS["winners"]
    assert f"Seat {winner}: {FIELDS['scores'][winner]} (wins)" in output


@pytest.mark.parametrize("game", GAMES)
def test_a_record_of_each_game_reads_back_and_holds_up(game):
    record = played(game, **LONGER[game])

    assert Record.read(record.write()) == record
    assert record.check().winners == record.winners


def test_a_game_in_play_has_no_record():
    with pytest.raises(BadRecord):
        Record.of(Match.start("war", seed=b"secret"), [])


RESAVED = {
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be-without-bom": TEXT.encode("utf-16-be"),
    "reindented": json.dumps(FIELDS, indent="\t", sort_keys=True).encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_saved_again_verifies_the_same(verify, how):
    assert verify(RESAVED[how]) == verify(TEXT.encode())


WRONG = {
    "the seed's fingerprint is": changed(seed="ab" * 32, scores=[1]),
    "move 3, in hand 1: 'pass' is not a legal move": with_move(3, "pass"),
    "move 5, in hand 1: 'cheat' is not a move": with_move(5, "cheat"),
    "not over after": changed(moves=FIELDS["moves"][:-1]),
    "the game is over": changed(moves=[*FIELDS["moves"], "draw"]),
    "the scores are": changed(scores=[999, 0, 0], winners=[]),
    "the winners are": changed(winners=[0, 1]),
    "players must be": changed(options={"players": 99}),
    "no option 'seed'": changed(options={"seed": 1}),
    "must be a single value": changed(options={"players": [2]}),
    "no game 'poker'": changed(game="poker"),
    "not version 99": changed(rules_version=99),
    "only version 1": changed(version=2),
    '"version" must be a whole number': changed(version=True),
    "hexadecimal": changed(seed="lucky"),
    'item 2 of "moves" must be text': with_move(2, None),
    '"seed" is missing': TEXT.replace('"seed"', '"sead"').encode(),
    "'seed' is given twice": TEXT.replace('"game"', '"seed": "00", "game"').encode(),
    "cut short or is not JSON": TEXT[:300].encode(),
    "is empty": b"",
    "not text": b"\x89PNG\r\n\x1a\n",
    "not a Card Night record": b'{"name": "my-package"}',
    "nests too deeply": b"[" * 100_000,
    "huge number": b"9" * 5000,
    "too large": b" " * (MOST_BYTES + 1),
    "more than 250,000 moves": changed(moves=["draw"] * 250_001),
}


@pytest.mark.parametrize("complaint", WRONG)
def test_the_first_thing_wrong_is_named_on_one_line(verify, complaint):
    code, output = verify(WRONG[complaint])

    assert code == 1
    assert complaint in output
    assert output.count("\n") == 1


def test_a_hand_that_never_ends_is_given_up_on(monkeypatch):
    monkeypatch.setattr(records, "MOST_MOVES_IN_A_HAND", 50)

    with pytest.raises(BadRecord, match="hand 1 has more than 50 moves"):
        played("war").check()
    assert len(played("frogs", winning_score=150).check().scores) == 4


def test_an_honest_record_of_another_deal_is_told_apart(verify):
    code, output = verify(TEXT.encode(), "--fingerprint", "0" * 32)

    assert code == 1
    assert "another deal" in output


def test_a_missing_file_gets_a_plain_error(tmp_path):
    result = CliRunner().invoke(app, ["verify", str(tmp_path / "none.json")])

    assert result.exit_code == 1
    assert "Cannot read" in result.output
