"""Discord refuses a picture, a file, a name or a text, and a plainer message takes its place."""

import pytest

from bot.chat.api.fallbacks import REMEMBERED_SECONDS
from bot.table.model import Phase
from tests.harness.refusing import refuse_uploads, refuse_word


@pytest.mark.spread(2)
@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [
        (400, 20009, "Safety Setup"),
        (403, 400001, "server's owner"),
        (403, 50013, "Attach Files"),
        (413, 0, "refused my picture"),
        (400, 987654, "refused my picture"),
    ],
)
async def test_a_lobby_whose_picture_is_refused_appears_in_text(room, status, code, advice):
    refusing = refuse_uploads(room, status, code)

    table = await room.alice.slash("play war")
    await room.bob.press(table, "Join")

    assert "2. Bob" in table.text
    assert table.text.count(advice) == 1
    assert refusing.count == 1


async def test_refused_pictures_close_no_dms_and_come_back_later(room):
    refusing = refuse_uploads(room, 403, 20009)
    table = await room.start()
    [dm] = room.alice.dms
    await room.alice.press(dm, "Draw")

    assert "Your hand:" in dm.text
    assert "your Discord settings" in dm.text
    assert refusing.count == 2  # once in the channel, and once in the DM
    saved = await room.saved()
    assert saved.phase is Phase.PLAYING
    assert not saved.seats[0].dms_closed

    room.heal()
    await room.wait(REMEMBERED_SECONDS + 1)
    await room.alice.move(dm)
    assert table.alt
    assert dm.alt
    assert "refused" not in table.text + dm.text


async def test_a_reply_keeps_what_its_alt_text_said(room):
    alt = (await room.alice.slash("help", game="war")).alt
    refusing = refuse_uploads(room, 413, 40005)

    for _ in range(2):
        assert alt in (await room.alice.slash("help", game="war")).text
    assert refusing.count == 1


@pytest.mark.thorough
async def test_a_refused_record_is_explained(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.start(winning_score=1)
    await room.play({room.alice: room.alice.panel})
    room.allow_bot(room.channel)
    refuse_uploads(room, 403, 400001)

    assert "refused the file" in (await room.alice.press(table, "Record")).text
    assert "Next" in "".join((await room.alice.press(table, "Replay")).labels)


@pytest.mark.parametrize(("status", "code"), [(400, 200000), (403, 240000)])
async def test_a_refused_name_gives_way_to_a_seat_number(room, status, code):
    room.deny_bot(room.channel, "attach_files")
    rude = room.add_friend("Rudeword")
    refusing = refuse_word(room, "rudeword", status, code)
    table = await room.alice.slash("play war")

    await rude.press(table, "Join")
    await room.alice.press(table, "Start")

    assert "Player 2" in table.text
    assert "</profile:" in table.text
    assert table.moves
    assert refusing.count == 1
    assert "Change name" in (await rude.slash("profile")).labels


async def test_when_the_text_itself_is_refused_the_buttons_still_work(room):
    room.deny_bot(room.channel, "attach_files")
    refuse_word(room, "### war")

    table = await room.alice.slash("play war")
    await room.alice.press(table, "Start")

    assert "AutoMod" in table.text
    assert table.moves


@pytest.mark.parametrize(
    ("word", "code", "name"), [("with bob", 200001, "War"), ('"name": "war', 20031, "Card table")]
)
async def test_a_refused_thread_name_gives_way_to_a_plainer_one(room, word, code, name):
    room.deny_bot(room.channel, "attach_files")
    await room.alice.slash("play war")
    offer = await room.bob.slash("play war")
    refuse_word(room, word, code=code)

    await room.bob.press(offer, "Play in a new thread")

    assert [thread.name for thread in room.channel.threads] == [name]


@pytest.mark.parametrize(
    ("status", "code", "words"), [(400, 160006, "open threads"), (503, 0, "try again")]
)
async def test_a_thread_that_cannot_be_made_says_why(room, status, code, words):
    room.deny_bot(room.channel, "attach_files")
    await room.alice.slash("play war")
    offer = await room.bob.slash("play war")
    room.fail("POST", "*/threads", status=status, code=code)

    assert words in (await room.bob.press(offer, "Play in a new thread")).text


async def test_a_thread_in_an_announcement_channel_has_its_own_type(room):
    news = room.guild.create_news_channel("news")
    room.deny_bot(news, "attach_files")
    await room.alice.slash("play war", where=news)
    room.fail("POST", "*/threads", status=503)  # simcord cannot make one

    await room.bob.press(await room.bob.slash("play war", where=news), "Play in a new thread")

    assert [one.json["type"] for one in room.requests if one.path.endswith("/threads")] == [10]


async def test_a_request_to_join_under_a_refused_name_still_says_what_it_asks(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.start()
    refuse_word(room, "carol")

    question = await room.carol.press(table, "Join")
    await room.carol.press(question, question.labels[0])

    assert "asks to join" in room.messages()[-1].text
