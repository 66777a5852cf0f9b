"""Opening a table, taking seats, and starting."""

import pytest

from bot.table.clocks.deadlines import LOBBY_SECONDS
from bot.table.model import Phase


async def test_a_lobby_shows_its_seats_options_and_length(room):
    table = await room.alice.slash("play crazy-eights", players=3, twos_draw=True, skill="hard")

    assert not table.is_private
    assert table.alt.endswith("1. Alice · host\n2. Open seat\n3. Open seat")
    assert "Alice" not in table.text
    for words in ("Twos draw", "AI skill: hard", "about 25 minutes"):
        assert words in table.text
    assert "cards by DM" in table.text
    assert not room.alice.dms


async def test_friends_join_and_leave_and_the_hosts_role_passes_on(room):
    table = await room.alice.slash("play crazy-eights", players=2)
    await room.bob.press(table, "Join")

    assert "already have a seat" in (await room.bob.press(table, "Join")).text
    assert "Every seat is taken" in (await room.carol.press(table, "Join")).text
    assert "Only the host" in (await room.bob.press(table, "Start")).text

    await room.alice.press(table, "Leave")
    assert "Bob · host" in table.alt
    await room.bob.press(table, "Leave")
    assert "closed" in table.text
    assert not table.controls


async def test_two_people_cannot_both_take_the_last_seat(room):
    table = await room.alice.slash("play crazy-eights", players=2)
    join = table.control("Join")["custom_id"]

    room.bob.tap(table, join)
    room.carol.tap(table, join)
    await room.settle()

    assert len((await room.saved()).people) == 2
    [refusal] = room.bob.private + room.carol.private
    assert "Every seat is taken" in refusal.text


async def test_start_fills_empty_seats_with_different_characters_marked_as_ai(room):
    table = await room.start(players=6, opponent="merlin")

    characters = [seat.character for seat in (await room.saved()).seats[1:]]
    assert len(set(characters)) == 5
    assert "merlin" in characters
    assert all(f"{one.title()} (AI)" in table.alt for one in characters)


async def test_a_double_tap_on_start_deals_once(room):
    table = await room.alice.slash("play crazy-eights")
    start = table.control("Start")["custom_id"]

    room.alice.tap(table, start)
    room.alice.tap(table, start)
    await room.settle()

    assert len(room.alice.private) == len(room.alice.dms) == 1


async def test_just_us_drops_the_empty_seats(room):
    table = await room.alice.slash("play crazy-eights")
    assert "Just us" not in str(table.control("Ways to play"))
    await room.bob.press(table, "Join")

    await room.alice.pick(table, "Ways to play", "Just us")

    assert "Open seat" not in table.alt
    assert (await room.saved()).options.players == 2


async def test_the_host_changes_options_on_a_private_panel(room):
    table = await room.alice.slash("play crazy-eights")
    assert "Only the host" in (await room.bob.press(table, "Setup")).text
    setup = await room.alice.press(table, "Setup")

    await room.alice.press(setup, "Jacks skip: off")
    await room.alice.pick(setup, "Players", "6")
    await room.alice.fill_in(setup, "Other winning score…", " 0321 ")
    await room.alice.press(setup, "Table")
    await room.alice.pick(setup, "Turn time", "5 minutes")

    assert setup.is_private
    assert "6. Open seat" in table.alt
    for words in ("Jacks skip", "Winning score: 321", "Turn time: 5 minutes"):
        assert words in table.text


@pytest.mark.spread(4)
@pytest.mark.parametrize(
    "typed", ["0", "10000", "ten", "1.5", "true", "null", "[[1]]", "@everyone"]
)
async def test_a_typed_number_outside_the_range_is_refused_with_the_range(room, typed):
    table = await room.alice.slash("play crazy-eights")
    setup = await room.alice.press(table, "Setup")

    refusal = await room.alice.fill_in(setup, "Other winning score…", typed)

    assert "from 1 to 9999" in refusal.text
    assert "Winning score: 500" in table.text


async def test_the_host_sets_characters_and_levels_seat_by_seat(room):
    table = await room.alice.slash("play crazy-eights")
    setup = await room.alice.press(table, "Setup")
    await room.alice.press(setup, "Seats")

    await room.alice.pick(setup, "Any character", "Ember")
    await room.alice.pick(setup, "Skill: as the table (medium)", "hard")
    await room.bob.press(table, "Join")

    assert "2. Ember (AI) · hard" in table.alt
    assert "3. Bob" in table.alt
    await room.alice.press(table, "Start")
    saved = await room.saved()
    assert [saved.level_of(1), saved.level_of(3)] == ["hard", "medium"]


async def test_fewer_seats_never_unseat_anyone_but_the_host_can(room):
    table = await room.alice.slash("play crazy-eights")
    await room.bob.press(table, "Join")
    await room.carol.press(table, "Join")
    setup = await room.alice.press(table, "Setup")

    assert "3 seats are taken" in (await room.alice.pick(setup, "Players", "2")).text

    await room.alice.press(setup, "Seats")
    await room.alice.pick(setup, "Pick a seat", "Bob")
    await room.alice.press(setup, "Free this seat")
    await room.alice.press(setup, "Game")
    await room.alice.pick(setup, "Players", "2")
    assert "1. Alice · host\n2. Carol" in table.alt


async def test_a_busy_channel_offers_its_table_or_a_thread(room):
    table = await room.alice.slash("play crazy-eights")
    offer = await room.bob.slash("play crazy-eights", winning_score=77, invite=room.carol)

    assert offer.is_private
    assert offer.links[0].endswith(str(table.id))
    assert room.messages() == [table]

    to_thread = offer.control("Play in a new thread")["custom_id"]
    room.bob.tap(offer, to_thread)
    room.bob.tap(offer, to_thread)
    await room.settle()

    [thread] = room.channel.threads
    lobby, invitation = room.messages(thread)
    assert "Winning score: 77" in lobby.text
    assert invitation.pinged == [room.carol.id]
    assert thread.mention in offer.text
    assert (await room.bob.press(lobby, "Start")).labels == ["Start without them"]


async def test_an_offer_of_a_thread_that_nobody_takes_leaves_no_trace(room):
    await room.start()
    await room.bob.slash("play war")
    before = room.messages()

    await room.wait(LOBBY_SECONDS + 1)

    assert room.messages() == before


async def test_two_plays_at_once_make_one_table(room, monkeypatch):
    await room.alice.slash("play crazy-eights")

    async def looks_free(channel_id):
        return None

    # As when Alice's table is committed just after Bob's command has looked.
    monkeypatch.setattr(room.bot.tables.store, "live_in", looks_free)
    refusal = await room.bob.slash("play war")

    assert refusal.is_private
    assert "another table" in refusal.text
    assert len(room.messages()) == 1


async def test_tables_lists_the_lobbies_that_the_asker_can_see(room):
    secret = room.add_channel("secret", hidden_from=[room.bob])
    assert "No lobby" in (await room.bob.slash("tables")).text
    await room.alice.slash("play crazy-eights")
    await room.alice.slash("play war", where=secret)

    his, hers = await room.bob.slash("tables"), await room.carol.slash("tables")

    assert room.channel.mention in his.text
    assert "3 open seats" in his.text
    assert secret.mention not in his.text
    assert secret.mention in hers.text


async def test_an_idle_lobby_expires_and_frees_the_channel(room):
    table = await room.alice.slash("play crazy-eights")
    await room.wait(LOBBY_SECONDS - 60)
    await room.bob.press(table, "Join")
    await room.wait(LOBBY_SECONDS - 60)
    assert (await room.saved()).phase is Phase.LOBBY

    await room.wait(61)

    assert "closed" in table.text
    assert not (await room.bob.slash("play war")).is_private
