"""Why a table that asked for music or sound goes on in silence."""

_SILENCE = {
    "not_installed": "this bot was installed without its voice extra",
    "host_not_in_voice": "the host isn't in a voice channel",
    "no_permission": "I need the Connect and Speak permissions in the host's voice channel",
    "busy": "another table is using this server's one voice connection",
    "failed": "I couldn't connect to the voice channel",
}


def silence(reason: str) -> str:
    return f"The game goes on in silence: {_SILENCE[reason]}."
