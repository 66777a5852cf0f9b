import subprocess
import sys
import wave

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.sounds import sounds
from bot.sound import Effect, is_installed
from rules import GAMES

needs_voice = pytest.mark.skipif(not is_installed(), reason="needs the extra `voice`")


def run(directory):
    app = typer.Typer()
    app.command()(sounds)
    return CliRunner().invoke(app, [str(directory)])


@pytest.mark.thorough
@needs_voice
def test_every_loop_and_effect_is_written(tmp_path):
    folder = tmp_path / "new" / "folder"
    assert run(folder).exit_code == 0
    seconds = {}
    for path in folder.iterdir():
        with wave.open(str(path)) as file:
            seconds[path.stem] = file.getnframes() / file.getframerate()
            assert file.getnchannels() == 2
            assert any(file.readframes(5000))
        path.unlink()  # they are large
    assert all(170 < seconds.pop(f"music-{game_id}") < 200 for game_id in GAMES)
    assert seconds.keys() == {f"effect-{effect}" for effect in Effect}


@needs_voice
@pytest.mark.parametrize("name", ["file", "file/folder"])
def test_a_place_that_cannot_be_written_gets_one_line(tmp_path, name):
    (tmp_path / "file").touch()
    result = run(tmp_path / name)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Cannot write to {tmp_path / name}: ")
    assert result.stderr.count("\n") == 1


def test_without_the_extra_the_code_imports_and_the_command_says_what_to_install(tmp_path):
    program = (
        "import sys; sys.modules.update(av=None, davey=None, nacl=None);"
        "import typer, bot.chat.voice.connections;"
        "from bot.cli.sounds import sounds; typer.run(sounds)"
    )
    command = [sys.executable, "-c", program, tmp_path / "sounds"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr == 'Sound is not installed. Add it with: pip install ".[voice]"\n'
    assert not (tmp_path / "sounds").exists()
