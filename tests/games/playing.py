"""Getting a game under way, and looking back at what a table showed."""

from tests.harness.message import BUTTON, GALLERY, TEXT, walk
from tests.packs import PACKS


async def start(room, game, *, friends=(), where=None, **options):
    """Alice starts a game. Returns the table, and the message on which each person plays."""
    table = await room.alice.slash(f"play {game}", where=where, **options)
    for friend in friends:
        await friend.press(table, "Join")
    hand = await room.alice.press(table, "Start")
    if not PACKS[game].controls.has_secret_hand:
        return table, dict.fromkeys([room.alice, *friends], table)
    return table, {room.alice: hand} | {friend: friend.dms[-1] for friend in friends}


async def whose_turn(room):
    """The friend to move and the other one, at a table of Alice and Bob."""
    return (room.alice, room.bob) if (await room.saved()).turn == 0 else (room.bob, room.alice)


def grid(message):
    """The rows of move buttons, disabled ones included."""
    rows = [part["components"] for part in walk(message.stored.components) if part["type"] == 1]
    return [
        row
        for row in rows
        if row[0]["type"] == BUTTON and row[0].get("custom_id", "").startswith("move:")
    ]


def frames(requests):
    """The text of each game page that these requests sent."""
    bodies = [one.json.get("data") or one.json for one in requests if isinstance(one.json, dict)]
    texts = [
        "\n".join(part["content"] for part in walk(body["components"]) if part["type"] == TEXT)
        for body in bodies
        if body.get("components")
    ]
    return [text for text in texts if text.startswith(("### ", "-# ", "**"))]


def alts(requests):
    """The alt text of each picture that these requests sent."""
    bodies = [one.json.get("data") or one.json for one in requests if isinstance(one.json, dict)]
    parts = (part for body in bodies for part in walk(body.get("components") or ()))
    return [part["items"][0]["description"] for part in parts if part["type"] == GALLERY]


def story(text):
    return [line[2:] for line in text.splitlines() if line.startswith("> ")]
