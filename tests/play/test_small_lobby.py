"""A lobby on a small phone: it stays short, and a double tap leaves nothing behind."""

from tests.packs import WORDS


async def test_the_blurb_gives_way_when_the_lobby_has_more_to_say(room):
    lobby, blurb = await room.alice.slash("play crazy-eights"), WORDS.say("crazy-eights-blurb")
    assert blurb in lobby.text

    await room.alice.pick(lobby, "Ways to play", "Single hand")

    assert "Not rated" in lobby.text
    assert blurb not in lobby.text


async def test_the_blurb_gives_way_to_a_third_menu(room):
    lobby = await room.alice.slash("play spades")

    await room.bob.press(lobby, "Join")

    assert lobby.control("Choose your partner")
    assert WORDS.say("spades-blurb") not in lobby.text


async def test_teams_are_one_of_the_ways_to_play_frogs(room):
    lobby = await room.alice.slash("play frogs")

    await room.alice.pick(lobby, "Ways to play", "Teams")
    await room.alice.pick(lobby, "Ways to play", "Quick game")

    options = (await room.saved()).options
    assert (options.teams, options.winning_score) == (True, 50)


async def test_a_double_tap_on_start_without_them_leaves_only_the_hand(room):
    lobby = await room.alice.slash("play crazy-eights", invite=room.bob)
    question = await room.alice.press(lobby, "Start")
    button = question.control("Start without them")["custom_id"]

    for _ in range(2):
        room.alice.tap(question, button)
    await room.settle()

    assert room.alice.private == [room.alice.panel]
