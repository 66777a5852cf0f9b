"""A message or a form as lines of text."""

import json
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageSequence

from tests.harness.message import BUTTON, GALLERY, TEXT

ROW, FILE, CONTAINER = 1, 13, 17
STYLES = {1: "blue", 2: "grey", 3: "green", 4: "red", 5: "link"}
MENUS = {3: "menu", 5: "member picker", 8: "channel picker"}


def describe(message, *, exact):
    """Unless `exact`, it keeps to the words: no custom ids, styles or hashes."""
    lines = (message.stored.content or "").splitlines()
    for part in message.stored.components:
        lines += _part(part, message, exact)
    return lines + [f"pings <@{user_id}>" for user_id in message.pinged]


def describe_form(form):
    return [f"form: {_as_json(form)}"]


def _part(part, message, exact):
    kind = part["type"]
    if kind == TEXT:
        return part["content"].split("\n") + ["~"] * exact
    if kind == GALLERY:
        return [f"picture{_file(message, _pixels) if exact else ''}: {message.alt}"]
    if kind == FILE:
        return [f"file{_file(message, _digest) if exact else ''}"]
    if kind in MENUS:
        return _exact_menu(part) if exact else [_menu(part)]
    if kind == ROW and part["components"][0]["type"] == BUTTON:
        return [" ".join(_button(one, exact) for one in part["components"])]
    if kind in (ROW, CONTAINER):
        inside = [line for one in part["components"] for line in _part(one, message, exact)]
        colour = part.get("accent_color")
        return [f"accent #{colour:06x}", *inside] if exact and colour else inside
    return [_as_json(part)]


def _button(button, exact):
    label = " ".join(filter(None, [_emoji(button), button.get("label")]))
    details = [STYLES[button["style"]], button.get("custom_id") or button["url"]] if exact else []
    return f"[{' | '.join([label, *details, *['disabled'] * bool(button.get('disabled'))])}]"


def _menu(menu):
    labels = " / ".join(entry["label"] for entry in menu.get("options", ()))
    return f"{MENUS[menu['type']]} “{menu['placeholder']}” {labels}".rstrip()


def _exact_menu(menu):
    rest = {key: value for key, value in menu.items() if key not in ("type", "id", "options")}
    return [f"{MENUS[menu['type']]} {_as_json(rest)}", *map(_entry, menu.get("options", ()))]


def _entry(entry):
    parts = [_emoji(entry), entry["label"], entry["value"], entry.get("description")]
    return f"  {'(x)' if entry.get('default') else '( )'} {' | '.join(filter(None, parts))}"


def _emoji(part):
    return (part.get("emoji") or {}).get("name")


def _file(message, summary):
    return f" {message.stored.attachments[0]['filename']} {summary(message.file)}"


def _pixels(data):
    """Of the decoded frames, so that another way to compress them changes nothing."""
    digest = sha256()
    with Image.open(BytesIO(data)) as image:
        for frame in ImageSequence.Iterator(image):
            digest.update(frame.convert("RGBA").tobytes())
            digest.update(str(frame.info.get("duration")).encode())
        return f"{image.width}x{image.height}x{image.n_frames} {digest.hexdigest()[:12]}"


def _digest(data):
    return sha256(data).hexdigest()[:12]


def _as_json(value):
    return json.dumps(_without_numbering(value), sort_keys=True, ensure_ascii=False)


def _without_numbering(value):
    """Discord numbers the components of a message itself."""
    if isinstance(value, list):
        return [_without_numbering(one) for one in value]
    if isinstance(value, dict):
        is_component = isinstance(value.get("type"), int)
        kept = (key for key in value if not (is_component and key == "id"))
        return {key: _without_numbering(value[key]) for key in kept}
    return value
