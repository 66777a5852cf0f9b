"""From a new application, as Discord makes it, through `setup` and `doctor` to a first game."""

from copy import deepcopy

import pytest

from bot.chat.people.permissions import NEEDED
from tests.cli.host import cardnight
from tests.loopback.application import DEFAULTS, make_new
from tests.loopback.faults import Fault


@pytest.fixture
def world(discord):
    make_new(discord.world)
    return discord.world


async def setup(world, answers):
    code, output = await cardnight("setup", typed=f"{world.bot_token}\n{answers}")
    assert code == 0, output
    return output


async def test_a_host_who_only_presses_enter_passes_the_doctor(discord, world):
    output = await setup(world, "\n\n")

    assert "Keep user installs on? [Y/n]" in output
    assert world.installs["0"][DEFAULTS] == {
        "scopes": ["applications.commands", "bot"],
        "permissions": str(NEEDED.value),
    }
    assert world.application["install_params"] == world.installs["0"][DEFAULTS]
    assert "by hand" not in output
    code, output = await cardnight("doctor")
    assert code == 0, output
    assert "for anyone to add" in output
    assert discord.mistakes == []


@pytest.mark.parametrize(
    ("answers", "kinds", "is_mended"),
    [
        ("", "01", False),
        ("y\n", "01", False),
        ("n\n", "0", False),
        ("y\nn\n", "01", False),
        ("No\nYES\n", "0", True),
    ],
)
async def test_nothing_changes_without_an_answer_that_asks_for_it(world, answers, kinds, is_mended):
    output = await setup(world, answers)

    assert "".join(world.installs) == kinds
    assert output.count("oauth2/authorize") == len(kinds)
    assert ("bot" in world.installs["0"][DEFAULTS]["scopes"]) == is_mended
    assert ("Add the scope bot" in output) != is_mended


@pytest.mark.parametrize(("answer", "kinds"), [("", "0"), ("\n", "0"), ("n\n", "0"), ("y\n", "01")])
async def test_user_installs_are_turned_on_only_with_consent(world, answer, kinds):
    own = {DEFAULTS: {"scopes": ["bot"], "permissions": "2048"}}
    world.installs = {"0": deepcopy(own)}

    output = await setup(world, answer)

    assert "".join(world.installs) == kinds
    assert world.installs["0"] == own
    assert output.count("oauth2/authorize") == len(kinds)


async def test_mending_keeps_what_the_host_had_set(world):
    kick_members = 2
    world.installs["0"][DEFAULTS]["permissions"] = str(kick_members)
    personal = deepcopy(world.installs["1"])

    await setup(world, "y\ny\n")

    assert int(world.installs["0"][DEFAULTS]["permissions"]) == NEEDED.value | kick_members
    assert world.installs["1"] == personal


async def test_an_application_that_no_server_could_add_is_mended(world):
    del world.installs["0"]
    assert "No server can add the bot" in await setup(world, "n\ny\n")
    assert [*world.installs] == ["0"]
    assert "bot" in world.installs["0"][DEFAULTS]["scopes"]


async def test_a_private_application_gets_no_public_link(world):
    world.installs, world.application = {"0": {}}, {"bot_public": False}
    await setup(world, "y\n")
    assert world.installs == {"0": {}, "1": {}}


async def test_an_install_link_of_the_hosts_own_is_no_fault(world):
    world.application["custom_install_url"] = "https://example.org/add"
    assert "Add App" not in await setup(world, "\n")


async def test_the_doctor_sends_a_host_back_to_setup_which_needs_no_token_again(world, home):
    await setup(world, "")
    saved = (home / ".env").read_bytes()
    code, output = await cardnight("doctor")
    assert code == 1
    assert "`cardnight setup` offers to mend that" in output
    assert "Add the scope bot" in output

    code, output = await cardnight("setup", typed="\n\n\n")

    assert code == 0
    assert "Discord has saved the change" in output
    assert (home / ".env").read_bytes() == saved


async def test_a_refused_change_keeps_the_token_and_gives_the_way_by_hand(discord, world, home):
    discord.inject(Fault(403, "PATCH", "/applications/@me"))
    output = await setup(world, "n\ny\n")
    assert "The change failed" in output
    assert "Add the scope bot" in output
    assert output.count("oauth2/authorize") == 2
    assert world.bot_token in (home / ".env").read_text()


@pytest.mark.parametrize(
    ("field", "cure"),
    [("interactions_endpoint_url", "Clear it"), ("bot_require_code_grant", "Turn off Requires")],
)
async def test_setup_tells_of_what_would_keep_the_bot_from_working(world, field, cure):
    world.application[field] = "set"
    assert cure in await setup(world, "")


async def test_a_file_in_another_encoding_is_left_whole(world, home):
    written = "CARDNIGHT_AI_PAUSE=2".encode("utf-16-le")
    (home / ".env").write_bytes(written)
    code, output = await cardnight("setup", typed=f"{world.bot_token}\n")
    assert code == 1
    assert "save the file as UTF-8" in output
    assert (home / ".env").read_bytes() == written
