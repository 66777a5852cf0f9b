"""Whatever people call themselves, a name is only a name."""

import re
import unicodedata
from dataclasses import replace
from random import Random

import pytest

from bot.table.model import Person, Seat
from bot.table.seats import lobby
from bot.wording.names import LONGEST, bare_names, cleaned, escaped, person_name, seat_names
from tests.harness.message import BUTTON, GALLERY, MENU, TEXT, walk
from tests.packs import PACKS, WORDS

RIGHT_TO_LEFT = "\u202eمريم שרה"

# Each name, and how it must read once Discord has taken the escapes away.
AWKWARD = {
    "@everyone <@123> <#4> <t:5:R>": "@everyone <@123> <#4> <t:5:R>",
    "# **a** ||b|| `c` :cat: _d_": "# **a** ||b|| `c` :cat: _d_",
    "[x](https://e.co) discord.gg/y": "[x](https://e.co) discord.gg/y",
    '</text><image href="x"/>&{0}': '</text><image href="x"/>&{0}',
    RIGHT_TO_LEFT: "مريم שרה",
    "Z" + "\u0301\u0302" * 12 + "oe": "Z\u0301\u0302\u0301oe",
    "🎉👩‍👩‍👧": "🎉👩‍👩‍👧",
    " \u3164\u2800\u200b ": "@guest",
}
LIVE_MARKUP = re.compile(r"@everyone|<@123|<#4|<t:5|\*\*a|\|\|b|`c`|:cat:|_d_|://e|\.gg|(?<!\\)\[x")


def table_of(*names):
    people = [
        Person(id=n, name=name, handle=f"u{n}", portrait="🦊") for n, name in enumerate(names)
    ]
    table = lobby.new_table(0, PACKS["crazy-eights"], people[0], 1, 1, {})
    return replace(table, seats=tuple(Seat(person=person) for person in people))


def as_read(markdown):
    return re.sub(r"\\(.)|[\u200b\u2068\u2069]", r"\1", markdown)


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "Al",
        "Ai",
        "Young",
        "You Li",
        "you li",
        "Mr. T",
        "李明",
        "Дмитрий",
        "علی\u200cرضا",
        "क्षत्रिय",
        "👩‍🚀",
        "(Alan)",
    ],
)
def test_ordinary_names_are_left_alone(name):
    table = table_of(name, "Bob")
    assert seat_names(WORDS, table) == bare_names(WORDS, table) == (name, "Bob")


@pytest.mark.parametrize(
    "copy",
    ["Alice", "ALICE", "Аlісе", "AIice", "A1ice", "𝐀𝐥𝐢𝐜𝐞", "Al\u200bice\u3164", "Álice.", "A lice"],
)
def test_namesakes_are_told_apart_by_their_usernames(copy):
    table = table_of("Alice", copy, "Bob")
    assert seat_names(WORDS, table) == ("Alice (@u0)", f"{cleaned(copy)} (@u1)", "Bob")
    assert bare_names(WORDS, table) == ("@u0", "@u1", "Bob")


@pytest.mark.parametrize("copy", ["@u0", "Alice (@u0)"])
def test_a_username_cannot_be_borrowed_either(copy):
    table = table_of("Alice", copy)
    assert seat_names(WORDS, table) == ("Alice", f"{copy} (@u1)")
    assert bare_names(WORDS, table) == ("Alice", "@u1")


def test_someone_who_has_left_is_still_told_from_their_namesake():
    leaver = Person(id=9, name="Alice", handle="other", portrait="🦊")
    assert person_name(WORDS, leaver, table_of("Alice")) == "Alice (@other)"


@pytest.mark.parametrize(
    "name",
    ["You", "уоu", "ʏᴏᴜ", "Y0u!", "You win", "You Win", "You and Bob", "You (host)", "Y0u You",
     "Y\u200dou", "Bob (AI)", "Bob (Al)", "Bob（АІ）",
     "Bob [a.i.]", "Bob (AI covering)", "Bob AI", "bolt ai", "", "  ", "\u200d\u0301", "\u2800"],
)  # fmt: skip
def test_a_blank_name_or_one_that_reads_as_you_or_an_ai_gives_way_to_the_username(name):
    table = table_of(name)
    assert seat_names(WORDS, table) == bare_names(WORDS, table) == ("@u0",)


@pytest.mark.parametrize("name", ["Rex", "Воlt", "B0LT", "Open seat"])
def test_a_person_named_like_a_character_is_shown_to_be_a_person(name):
    assert seat_names(WORDS, table_of(name)) == (f"{name} (@u0)",)


def test_names_that_a_picture_could_not_tell_apart_are_drawn_as_usernames():
    table = table_of("Alexander Hamilton", "Alexander Hamish", "Bob", "Bobᏸᏹ", "ཀཁག")
    assert bare_names(WORDS, table) == ("@u0", "@u1", "@u2", "@u3", "@u4")
    assert seat_names(WORDS, table)[:2] == ("Alexander Hamilton", "Alexander Hamish")


def test_a_name_cannot_begin_a_list():
    assert not re.match(r"\d+\. |- ", escaped("1. Bob") + escaped("- Bob"))
    assert escaped("- Bob").startswith("\\")


def test_any_jumble_becomes_one_short_line_that_reads_as_typed():
    rng = Random(0)
    pool = "ab1 \n\t\0\\*_`<@:.\u0301\u200b\u200d\u202e\u2066\u2028\u3164\ud800\ue000ש🎉"
    for _ in range(500):
        name = "".join(rng.choices(pool, k=rng.randrange(60)))
        clean = cleaned(name)
        assert len(clean) <= LONGEST
        assert clean.replace("\u200d", "").isprintable()
        assert as_read(escaped(clean)) == clean == cleaned(clean)
        assert seat_names(WORDS, table_of(name))[0].strip()


@pytest.mark.spread(2)
@pytest.mark.parametrize(("name", "shown"), AWKWARD.items(), ids=range(len(AWKWARD)))
async def test_an_awkward_name_is_plain_text_wherever_it_appears(room, name, shown):
    guest = room.add_friend("Guest")
    room.env.backend.get_user(guest.id).global_name = name
    assert shown in as_read((await guest.slash("profile")).text)
    assert shown in as_read((await guest.slash("help", game="war")).alt)

    table = await room.alice.slash("play go-fish", players=3, books_to_win=4, match_pairs=True)
    await guest.press(await guest.slash("play war"), "Play in a new thread")
    [thread] = room.channel.threads
    assert thread.name == f"War with {shown}"

    await guest.press(table, "Join")
    assert f"2. {shown}" in table.alt
    await room.alice.slash("profile", text_only=True)
    assert f"2. {shown}" in as_read(table.text)
    await room.alice.slash("profile", text_only=False)
    setup = await room.alice.press(table, "Setup")
    await room.alice.press(setup, "Seats")
    seats = next(one["options"] for one in setup.controls if one["type"] == MENU)
    assert seats[1]["label"] == f"Seat 2: {shown}"

    hand = await room.alice.press(table, "Start")
    panels = {room.alice: hand, guest: guest.dms[0]}
    assert shown in table.alt
    assert shown in hand.alt
    await room.play(panels)
    assert f"{shown}: " in table.alt
    assert f"{shown}: " in hand.alt
    assert table.picture

    war = room.table_in(thread)
    await guest.slash("end", where=thread)
    assert f"{shown} ended this table" in as_read(war.text)

    sent = [one.json.get("data") or one.json for one in room.requests if type(one.json) is dict]
    parts = [part for body in sent for part in walk(body.get("components") or ())]
    assert f"Ask {shown}" in [part["label"] for part in parts if part["type"] == BUTTON]
    for part in parts:
        if part["type"] == TEXT:
            assert not LIVE_MARKUP.search(part["content"]), part["content"]
            assert is_isolated(part["content"])
        elif part["type"] in (BUTTON, GALLERY, MENU):
            assert "\\u202e" not in repr(part)
    assert not any(message.pinged for message in room.messages())


def is_isolated(text):
    """Whether right-to-left words are fenced in, and so cannot turn their line around."""
    outside = re.sub("\u2068[^\u2069]*\u2069", "", text)
    return not {"R", "AL", "RLO"} & set(map(unicodedata.bidirectional, outside))
