"""`cardnight sounds`: the music and effects as files to listen to."""

import wave
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from bot.sound import is_installed

if TYPE_CHECKING:
    from bot.sound.synth import Samples


def sounds(
    directory: Annotated[Path, typer.Argument(help="The folder to write to; made if missing.")],
) -> None:
    """Write every game's music and every sound effect as WAV files."""
    if not is_installed():
        _fail('Sound is not installed. Add it with: pip install ".[voice]"')
    from bot.runtime.installed import load_packs
    from bot.sound import library

    try:
        directory.mkdir(parents=True, exist_ok=True)
        for effect, samples in library.effects().items():
            _write(directory / f"effect-{effect}.wav", samples)
        for pack in load_packs()[0].values():
            _write(directory / f"music-{pack.id}.wav", library.music(pack.tune))
    except FileExistsError:
        _fail(f"Cannot write to {directory}: it is a file, not a folder.")
    except OSError as error:
        _fail(f"Cannot write to {error.filename or directory}: {error.strerror}.")


def _write(path: Path, samples: "Samples") -> None:
    from bot.sound.synth import RATE

    with path.open("wb") as file, wave.open(file, "wb") as writer:
        writer.setnchannels(2)
        writer.setsampwidth(samples.itemsize)
        writer.setframerate(RATE)
        writer.writeframes(samples.tobytes())
    typer.echo(f"{path} ({len(samples) / RATE:.1f} s)")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
