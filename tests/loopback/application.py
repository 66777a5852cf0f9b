"""The application's own settings: how Discord makes a new one, and Edit Current Application."""

from tests.loopback import payloads
from tests.loopback.api import Call, route
from tests.loopback.world import Refusal, World

DEFAULTS = "oauth2_install_params"


def make_new(world: World) -> None:
    """As the change log has it: both kinds of install, each with the commands and no bot."""
    commands_only = {"scopes": ["applications.commands"], "permissions": "0"}
    world.installs = {kind: {DEFAULTS: dict(commands_only)} for kind in "01"}
    world.application = {"bot_public": True, "install_params": dict(commands_only)}


@route("PATCH", "/applications/@me")
def edit_application(call: Call):
    """A field that is left out stays, and one that is given is replaced whole."""
    world, fields = call.world, dict(call.body)
    installs = fields.pop("integration_types_config", world.installs)
    scopes = {kind: {*one[DEFAULTS]["scopes"]} for kind, one in installs.items() if DEFAULTS in one}
    wrongs = {
        "no kind of install": not installs,
        "a scope that a user install cannot have": scopes.get("1", set()) & {"bot"},
        # Not in the documentation, but reported by many who have met it.
        "Private application cannot have a default authorization link": (
            scopes and world.application.get("bot_public") is False
        ),
    }
    for wrong, found in wrongs.items():
        if found:
            raise Refusal(400, 50035, f"Invalid Form Body: {wrong}")
    world.installs = installs
    world.application |= fields
    return payloads.application(world)
