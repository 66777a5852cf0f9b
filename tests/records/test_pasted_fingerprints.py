"""`verify --fingerprint`, as people copy one off a phone."""

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.records.test_verify import FIELDS, VERSION_1

SHOWN = FIELDS["fingerprint"]


def verify(pasted):
    return CliRunner().invoke(app, ["verify", str(VERSION_1), "--fingerprint", pasted])


@pytest.mark.parametrize(
    "pasted",
    [
        f"`{SHOWN}`,",
        f"\u200e“{SHOWN}”\n",
        f"-# Shuffle sealed as {SHOWN}",
        f"Fingerprint: {SHOWN} (as on the table)",
        f"Shuffle sealed as {SHOWN[:20]}\n{SHOWN[20:]}",
        f"{SHOWN[:8]}-{SHOWN[8:16]} {SHOWN[16:]}",
    ],
)
def test_what_is_copied_along_with_it_does_not_matter(pasted):
    assert verify(pasted).exit_code == 0


@pytest.mark.parametrize(
    ("pasted", "fault"),
    [
        (f"{SHOWN[:8]}…", "too short: it has 8"),
        ("", "too short"),
        (SHOWN + "0", "too long"),
        (f"{SHOWN} {'0' * 32}", "too long"),
        ("O" + SHOWN[1:], "other than 0-9 and a-f"),
    ],
)
def test_a_miscopied_one_neither_passes_nor_accuses_the_record(pasted, fault):
    result = verify(pasted)
    assert result.exit_code == 1
    assert fault in result.output
    assert "another deal" not in result.output
