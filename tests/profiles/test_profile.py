"""Making the table your own with /profile."""

import asyncio
from dataclasses import replace

from bot.pages.game.viewpoint import players
from bot.store.database import closing, write
from bot.store.opening import open_database
from bot.store.people.preferences import HOUSE_RULES, PROFILES
from bot.table.model import Person, Phase
from bot.table.preferences.portraits import (
    DEFAULT_PORTRAITS,
    PORTRAITS,
    default_portrait,
    portraits_of,
)
from bot.table.preferences.profile import NAMES_KEPT, Profile
from bot.table.seats.characters import CHARACTERS
from render import BACKS
from rules import GAMES
from rules.pictures import DECKS
from tests.packs import PACKS, WORDS


def offered(message, placeholder):
    return [entry["label"] for entry in message.control(placeholder)["options"]]


async def test_a_new_name_reaches_the_lobby_and_old_ones_are_offered_again(room):
    table = await room.alice.slash("play crazy-eights")
    panel = await room.alice.slash("profile")
    assert panel.is_private
    assert "Alice (from Discord)" in panel.text

    await room.alice.fill_in(panel, "Change name", "  Card   Shark ")
    assert "1. Card Shark" in table.alt
    await room.alice.fill_in(panel, "Change name", "Ace")
    assert offered(panel, "Names you've used") == ["Card Shark"]
    await room.alice.press(panel, "Use my Discord name")
    assert "1. Alice" in table.alt
    assert offered(panel, "Names you've used") == ["Ace", "Card Shark"]
    await room.alice.pick(panel, "Names you've used", "Card Shark")

    assert "1. Card Shark" in table.alt
    assert room.alice.private == [panel]


def test_only_the_latest_names_are_kept():
    profile = Profile()
    for number in range(30):
        profile = profile.named(f"Name {number}")
    assert profile.names_used == tuple(f"Name {29 - age}" for age in range(NAMES_KEPT))


async def test_a_name_that_cannot_be_used_is_refused_with_the_reason(room):
    panel = await room.alice.slash("profile", name="Ace")
    for name, reason in [("\u200b\u3164", "can't see"), ("Υou", "“You”"), ("Bob (АІ)", "an AI")]:
        assert reason in (await room.alice.fill_in(panel, "Change name", name)).text
    assert "too long" in (await room.alice.send(panel, "do::profile-name:", ["x" * 33])).text
    assert "**Name:** Ace" in (await room.alice.slash("profile")).text


async def test_a_picture_is_picked_from_a_preview_and_worn_at_once(room):
    table = await room.alice.slash("play war")
    panel = await room.alice.slash("profile", picture="🦊")
    await room.alice.press(panel, "Picture")
    sheet, banner = panel.file, table.file
    assert len(set(offered(panel, "Pick a picture"))) == 24

    await room.alice.pick(panel, "Pick a picture", "Owl")

    assert panel.file != sheet
    assert table.file != banner
    assert players(WORDS, await room.saved())[0].portrait == "🦉"
    await room.alice.press(panel, "Back to profile")
    assert "Owl" in panel.text


def test_people_with_the_same_default_picture_each_get_their_own():
    same = default_portrait(0)
    people = [Person(id=n, name="", handle="", portrait=same) for n in range(5)]
    worn = portraits_of(people)
    assert worn[0] == same
    assert len(set(worn.values())) == 5


def test_a_chosen_picture_stands_since_no_default_is_one_nor_is_on_a_card():
    on_cards = {picture.symbol for deck in DECKS.values() for picture in deck}
    assert not {*DEFAULT_PORTRAITS} & {*PORTRAITS, *on_cards, *CHARACTERS.values()}
    assert not {*PORTRAITS} & {*CHARACTERS.values()}

    plain = [Profile().person(GAMES["war"], at << 22, "", "") for at in range(24)]
    for at, picture in enumerate(PORTRAITS):
        chooser = Profile(portrait=picture).person(GAMES["war"], (24 + at) << 22, "", "")
        assert portraits_of([*plain, chooser])[chooser.id] == picture


async def test_card_backs_are_remembered_for_each_game(room):
    panel = await room.alice.slash("profile")
    await room.alice.press(panel, "Card backs")
    assert panel.picture
    assert len(offered(panel, "Pick a card back")) == len(BACKS) == 12

    await room.alice.pick(panel, "Pick a card back", "Moon")
    await room.alice.pick(panel, "For which game?", "War")
    await room.alice.pick(panel, "Pick a card back", "Bee")

    assert panel.text.count("**Moon**") == len(PACKS) - 1
    for game, back in [("war", "bee"), ("go-fish", "moon")]:
        channel = room.add_channel(game)
        await room.alice.slash(f"play {game}", where=channel)
        assert (await room.saved(channel)).host.back == back


async def test_the_table_wears_the_hosts_deck_and_a_hand_wears_its_owners(room):
    table = await room.start(friends=[room.bob], players=2)
    messages = table, room.alice.dms[0], room.bob.dms[0]

    async def redrawn_by(friend, **options):
        before = [message.file for message in messages]
        await friend.slash("profile", **options)
        return [message.file != old for message, old in zip(messages, before, strict=True)]

    assert await redrawn_by(room.bob, card_back="fox") == [False, False, True]
    assert await redrawn_by(room.alice, card_back="moon") == [True, True, False]
    assert await redrawn_by(room.bob, four_colours=True) == [False, False, True]


async def test_with_dms_off_none_is_sent_until_they_are_switched_on(room):
    panel = await room.bob.slash("profile")
    await room.bob.press(panel, "Hands by DM: on")
    await room.start(friends=[room.bob], players=2)
    assert room.bob.dms == []

    await room.bob.press(panel, "Hands by DM: off")

    assert "Your hand" in room.bob.dms[0].alt


async def test_dms_switched_off_in_the_middle_of_a_game_break_nothing(room):
    await room.spare_pictures()
    table = await room.start("go-fish", friends=[room.bob], match_pairs=True, books_to_win=5)
    hers = room.alice.panel
    await room.play({room.alice: hers, room.bob: room.bob.dms[0]}, until=lambda t: t.revision > 0)
    assert (await room.saved()).phase is Phase.PLAYING

    await room.bob.slash("profile", by_dm=False)
    await room.play({room.alice: hers, room.bob: await room.bob.press(table, "My hand")})

    assert (await room.saved()).phase is Phase.FINISHED
    assert len(room.bob.dms) == 1


async def test_a_double_tap_on_a_switch_does_not_undo_itself(room):
    panel = await room.alice.slash("profile")
    switch = panel.control("Text only: off")["custom_id"]
    room.alice.tap(panel, switch)
    await room.alice.send(panel, switch)
    assert "Text only: on" in panel.labels


async def test_made_up_choices_change_nothing(room):
    panel = await room.alice.slash("profile")
    for custom_id, values in [
        ("do::profile-on:name", None),
        ("do::profile-picture:", ["🤖"]),
        ("do::profile-back:all", ["tartan"]),
        ("do::profile-back:poker", ["moon"]),
    ]:
        assert "don't know" in (await room.alice.send(panel, custom_id, values)).text
    assert await PROFILES.load(room.bot.database, room.alice.id) == Profile(locale="en-US")


async def test_a_damaged_profile_falls_back_to_the_defaults(room):
    await room.alice.slash("play war")
    await room.alice.slash("profile", name="Ace")
    for state, name in [
        ("{oops", "Alice"),
        ("[1]", "Alice"),
        ("[" * 5000, "Alice"),
        ('{"name": 7, "backs": [], "names_used": "x", "by_dm": "no"}', "Alice"),
        ('{"name": "\\ud800", "names_used": ["", " ", "\\u0000"]}', "Alice"),
        ('{"name": "Ace", "portrait": "gone", "backs": {"war": "gone"}, "new": 1}', "Ace"),
    ]:
        await write(room.bot.database, "UPDATE profiles SET state = ?", state)
        panel = await room.alice.slash("profile", four_colours=True)
        assert f"**Name:** {name}" in panel.text
        assert "**Card backs:** Rocket" in panel.text
        assert {"Hands by DM: on", "Four-colour deck: on"} <= {*panel.labels}


async def test_a_profile_outlasts_a_restart(room):
    await room.alice.slash("profile", name="Ace", text_only=True)
    await room.restart()

    table = await room.alice.slash("play war")

    assert "1. Ace" in table.text
    assert table.picture is None


async def test_changes_made_at_the_same_moment_are_all_kept(database_location):
    someone = 2**62
    edits = [lambda old: old.named("Ace"), lambda old: replace(old, text_only=True)]
    async with closing(await open_database(database_location)) as database:
        await asyncio.gather(*(PROFILES.change(database, someone, edit) for edit in edits))
        await HOUSE_RULES.change(database, someone, lambda old: replace(old, channels=(someone,)))

        assert await PROFILES.load(database, someone) == Profile(text_only=True).named("Ace")
        assert (await HOUSE_RULES.load(database, someone)).channels == (someone,)
