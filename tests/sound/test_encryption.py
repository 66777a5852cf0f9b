"""Discord's calls are encrypted from end to end: a listener hears only what they can decrypt."""

import importlib.metadata

import pytest

pytest.importorskip("davey", reason="needs the extra `voice`")

from bot.chat.voice.connections import Silence
from bot.cli.doctor.checks import FAILED, OK, findings
from bot.sound import Effect, library
from tests.sound.dave import Listener
from tests.sound.test_voice import evening, likeness, until  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("transition", [0, 1], ids=["at once", "after a transition"])
@pytest.mark.parametrize("commits", [True, False], ids=["Ann commits", "the bot commits"])
async def test_a_listener_can_decrypt_the_sound(evening, monkeypatch, commits, transition):
    # Whichever davey is installed is put to the test, so this also tells when a later one works.
    monkeypatch.setattr("bot.chat.voice.connections.encryption_fault", lambda: None)
    server = evening.server
    ann = Listener(evening.ann.id, evening.lounge.id, commits=commits, transition=transition)
    server.listener = ann
    assert await evening.join() is None
    await until(lambda: ann.is_agreed)

    evening.voice.play("table", Effect.PLAY)
    await evening.wait_for_quiet()

    assert all(packet.endswith(b"\xfa\xfa") for packet in server.packets), "sent in the clear"
    server.packets = [ann.decrypt(evening.env.bot.user.id, packet) for packet in server.packets]
    assert likeness(server.heard(), library.effects()[Effect.PLAY]) > 0.8


def install_bad_davey(monkeypatch):
    real = importlib.metadata.version
    monkeypatch.setattr(
        importlib.metadata, "version", lambda name: "0.2.1" if name == "davey" else real(name)
    )


async def test_with_a_davey_that_cannot_encrypt_the_bot_stays_out(evening, monkeypatch, caplog):
    install_bad_davey(monkeypatch)
    assert await evening.join(music=True) is Silence.FAILED
    assert evening.server.calls == 0
    assert "davey 0.2.1" in caplog.text


def test_the_doctor_names_a_davey_that_cannot_encrypt(tmp_path, monkeypatch):
    def voice():
        return next(finding for finding in findings() if finding[0] == "Voice")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDNIGHT_DATABASE", "cards.db")
    assert voice()[1] == OK
    install_bad_davey(monkeypatch)
    _, verdict, detail = voice()
    assert verdict == FAILED
    assert 'pip install "davey>=0.1,<0.2"' in detail
