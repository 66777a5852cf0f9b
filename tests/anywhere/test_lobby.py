"""The lobby's menus, where the bot has only tokens."""


async def test_a_lobby_with_no_rules_button_follows_its_menus_after_a_restart(group):
    lobby = await group.alice.slash("play frogs", teams=True)
    await group.bob.press(lobby, "Join")
    assert "Rules" not in lobby.labels
    await group.restart()

    await group.bob.pick(lobby, "Choose your partner", "Alice")
    await group.alice.pick(lobby, "Ways to play, and the rules", "Quick game")

    assert "Team 1: Alice and Bob" in lobby.text
    assert "Winning score: 50" in lobby.text
    assert "Slow game" not in str(lobby.controls)
