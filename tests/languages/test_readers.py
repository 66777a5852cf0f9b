"""Who reads what in which language."""

import pytest

from bot.store.people.preferences import PROFILES
from bot.table.model import Phase
from tests.harness.room import open_room
from tests.packs import PACKS

ENGLISH, JAPANESE = "Crazy 8's", "クレイジーエイト"


def said(room, locale, message):
    return room.bot.packs.words(locale).say(message)


async def test_one_table_holds_an_english_and_a_japanese_player(mixed):
    alice, bob = mixed.alice, mixed.bob
    table = await mixed.start(friends=[bob])
    assert ENGLISH in table.text
    assert "テーブルへ" in bob.dms[-1].labels
    assert said(mixed, "en", "button-to-table") in alice.dms[-1].labels
    assert "更新" in (await bob.press(table, "My hand")).labels
    assert "Refresh" in (await alice.press(table, "My hand")).labels

    await mixed.restart()
    await mixed.play({alice: alice.dms[-1], bob: bob.dms[-1]}, until=lambda t: t.revision > 3)
    assert "テーブルへ" in bob.dms[-1].labels


async def test_a_table_is_in_its_hosts_language_unless_the_server_has_one(mixed):
    manager = mixed.add_friend("Mo", manage_guild=True)
    table = await mixed.bob.slash("play crazy-eights")
    assert JAPANESE in table.text

    panel = await manager.slash("settings")
    await manager.pick(panel, "Language", "English")
    assert ENGLISH in table.text
    elsewhere = mixed.add_channel("more")
    assert ENGLISH in (await mixed.bob.slash("play crazy-eights", where=elsewhere)).text

    await manager.pick(panel, "Language", "the host's")
    assert JAPANESE in table.text


async def test_a_night_follows_its_organiser_and_then_the_server(mixed):
    manager = mixed.add_friend("Mo", manage_guild=True)
    await mixed.bob.slash("night")
    [night] = mixed.messages()
    assert "カードの夜" in night.text
    await manager.pick(await manager.slash("settings"), "Language", "English")
    assert said(mixed, "en", "night-title") in night.text


async def test_a_profile_overrules_discord_and_reaches_the_table_at_once(mixed):
    alice = mixed.alice
    table = await mixed.start()
    panel = await alice.slash("profile", language="ja")
    assert "プロフィール" in panel.text
    assert JAPANESE in table.text
    assert "テーブルへ" in alice.dms[-1].labels

    await alice.send(panel, "do::profile-language:", ["auto"])
    assert "プロフィール" not in panel.text
    assert ENGLISH in table.text
    assert "don't know" in (await alice.send(panel, "do::profile-language:", ["../en"])).text


async def test_changing_discords_language_changes_the_hand(mixed):
    table = await mixed.start(friends=[mixed.carol])
    mixed.carol.speaks("ja")
    await mixed.carol.press(table, "More")
    assert "テーブルへ" in mixed.carol.dms[-1].labels
    assert ENGLISH in table.text


async def test_a_spectator_watches_in_their_own_language(mixed):
    table = await mixed.start()
    await mixed.bob.more(table, "観戦")
    assert "更新" in mixed.bob.private[-1].labels


async def test_an_invitation_is_in_its_guests_language_once_that_is_known(mixed):
    mixed.carol.speaks("ja")
    await mixed.bob.slash("help")
    await mixed.alice.slash("play crazy-eights", invite=mixed.bob)
    assert JAPANESE in mixed.messages()[-1].text
    await mixed.alice.slash("invite", friend=mixed.carol)
    assert ENGLISH in mixed.messages()[-1].text


async def test_a_locale_is_written_once_and_forgotten_for_good(mixed, monkeypatch):
    bob, database = mixed.bob, mixed.bot.database
    table = await mixed.start(friends=[bob])
    assert (await PROFILES.load(database, bob.id)).locale == "ja"
    with monkeypatch.context() as patch:
        patch.setattr(PROFILES, "change", None)  # so that a write would be an error
        await bob.slash("help")
        await bob.press(table, "My hand")

    question = await bob.slash("forget-me")
    await bob.send(question, f"do::forget-me:{bob.id}")
    assert question.text == "消しました。"
    assert not await database.rows("SELECT 1 FROM profiles WHERE user_id = ?", bob.id)


@pytest.mark.thorough
async def test_a_forgotten_player_is_named_in_each_readers_language(mixed):
    alice, bob, carol = mixed.alice, mixed.bob, mixed.carol
    table = await mixed.start("concentration", friends=[bob, carol], pairs=6, players=3)
    await mixed.play(dict.fromkeys((alice, bob, carol), table))
    carol.speaks("ja")
    await carol.send(await carol.slash("forget-me"), f"do::forget-me:{carol.id}")
    assert "Former player" in (await alice.press(table, "Replay")).text
    assert "元プレイヤー" in (await bob.press(table, "Replay")).text


async def test_looking_around_in_english_stores_nothing(room):
    for command in ("help", "stats", "leaderboard", "profile"):
        await room.alice.slash(command)
    assert not await room.bot.database.rows("SELECT 1 FROM profiles")


async def test_a_name_that_holds_syntax_stays_text(mixed):
    eve = mixed.add_friend("{ $who } **{-x}**")
    eve.speaks("ja")
    table = await eve.slash("play concentration", players=2)
    await mixed.alice.press(table, said(mixed, "ja", "button-join"))
    await eve.press(table, said(mixed, "ja", "button-start"))
    saved = await mixed.saved()
    await mixed.play(
        {eve: table, mixed.alice: table}, until=lambda t: t.turn == saved.seat_of(eve.id)
    )
    assert r"{ $who } \*\*{\-x}\*\*の番です。" in table.text


@pytest.mark.spread(3)
@pytest.mark.parametrize("language", PACKS.words("en").languages)
async def test_a_whole_game_is_played_in_each_language(tmp_path, errors, luck, caplog, language):
    async with open_room(tmp_path / "cardnight.db") as room:
        alice, words = room.alice, room.bot.packs.words(language)
        await alice.slash("profile", language=language, text_only=True)
        table = await alice.slash("play go-fish", players=2, books_to_win=1)
        await alice.press(table, words.say("button-start"))
        await room.play({alice: alice.dms[-1]})
        assert (await room.saved()).phase is Phase.FINISHED
        assert words.say("button-rematch") in table.labels
    assert "said in English" not in caplog.text
