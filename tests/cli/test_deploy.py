"""The container's restart loop, around a stand-in for the bot."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from bot.cli.failure import BAD_SETTING, BAD_TOKEN

DEPLOY = Path(__file__).parents[2] / "deploy"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def start(folder, **programs):
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return subprocess.Popen(
        ["sh", DEPLOY / "keep-running.sh"],
        cwd=folder,
        env={"PATH": f"{folder}:{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )


def test_failures_are_followed_by_longer_pauses_up_to_five_minutes(tmp_path):
    fails_eight_times = "echo >> runs; [ $(wc -l < runs) -gt 8 ]"
    with start(tmp_path, cardnight=fails_eight_times, sleep="echo $1") as loop:
        assert loop.stdout.read().split() == ["5", "10", "20", "40", "80", "160", "300", "300"]


@pytest.mark.parametrize("code", [BAD_TOKEN, BAD_SETTING])
def test_what_a_restart_cannot_cure_is_not_restarted(tmp_path, code):
    with start(tmp_path, cardnight=f"echo ran; exit {code}", sleep="echo $1") as loop:
        assert loop.stdout.read().split() == ["ran", "infinity"]
    unit = (DEPLOY / "cardnight.service").read_text()
    assert str(code) in unit.partition("RestartPreventExitStatus=")[2].splitlines()[0].split()


def test_a_stop_reaches_the_bot_and_waits_for_it(tmp_path):
    bot = "trap 'sleep 0.1; touch closed; exit' TERM; echo up; while :; do sleep 0.05; done"
    with start(tmp_path, cardnight=bot) as loop:
        assert loop.stdout.readline() == "up\n"
        loop.send_signal(signal.SIGTERM)
        assert loop.wait(10) == 0
        assert (tmp_path / "closed").exists()
