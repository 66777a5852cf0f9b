"""`cardnight verify`: play a game's record again, and say whether it holds up."""

import re
import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import Failure, plain_failures
from rules.record import MOST_BYTES, BadRecord, Record


def verify(
    file: Annotated[Path, typer.Argument(help="The file that a finished game's Record gave.")],
    fingerprint: Annotated[
        str | None, typer.Option(help="The fingerprint that the table showed, to compare.")
    ] = None,
) -> None:
    """Check a game's record: its deal, every move and the result."""
    from bot.runtime.installed import load_packs

    with plain_failures():
        try:
            record = Record.read(_contents(file))
            match = record.check(load_packs()[0].find)
        except BadRecord as error:
            raise Failure(f"{file} does not verify: {error}.") from error
        actual = record.fingerprint.lower()
        if fingerprint is not None and _pasted(fingerprint, len(actual)) != actual:
            raise Failure(f"{file} is of another deal: its fingerprint is {actual}.")
    typer.echo(f"Verified: {match.game.title}. Every move is legal, and the result follows.")
    typer.echo(f"Options: {', '.join(f'{k}={v}' for k, v in match.options.as_dict().items())}")
    typer.echo(f"Hands: {match.hand_number}; moves: {match.move_count}")
    for seat, score in enumerate(match.scores):
        typer.echo(f"Seat {seat}: {score}" + " (wins)" * (seat in match.winners))
    advice = "as on the table" if fingerprint else "compare it with the one that the table showed"
    typer.echo(f"Fingerprint: {actual} ({advice})")


def _pasted(text: str, length: int) -> str:
    """The fingerprint, without the words, quotes and spaces that get copied along with it."""
    text = unicodedata.normalize("NFKC", text).lower()
    whole = re.findall(rf"(?<![0-9a-f])[0-9a-f]{{{length}}}(?![0-9a-f])", text)
    if len(set(whole)) == 1:
        return str(whole[0])
    # Any words come first, and the digits may be in groups.
    words = re.findall(r"[^\W_]+", text)
    digits = ""
    while words and re.fullmatch("[0-9a-f]+", words[-1]):
        digits = words.pop() + digits
    if len(digits) == length:
        return digits
    if words and not digits:
        fault = "has a character other than 0-9 and a-f"
    else:
        size = "short" if len(digits) < length else "long"
        fault = f"is too {size}: it has {len(digits)} characters"
    raise Failure(f"That fingerprint {fault}. Copy all {length} characters from the table.")


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from error
