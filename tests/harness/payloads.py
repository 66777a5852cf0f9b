"""Holds every request to Discord's limits, and to its own schema if DISCORD_OPENAPI names it."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

from tests.harness.message import BUTTON, GALLERY, MENU, TEXT, walk

_shapes_checked = set()


def check_request(request):
    body = request.json
    if isinstance(body, list):
        _check_commands(json.dumps(body))
    elif body:
        check_message(body.get("data") or body)
    if body and os.environ.get("DISCORD_OPENAPI"):
        check_schema(request.method, request.path, body)


@cache  # nearly every bot registers the same
def _check_commands(text):
    for command in json.loads(text):
        assert command_size(command) <= 8000


def check_message(message):
    parts = list(walk(message.get("components") or ()))
    assert len(parts) <= 40, f"{len(parts)} components"
    assert sum(_length(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids)), "a custom id is used twice"
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        _check_component(part)
    if message.get("content"):
        assert _length(message["content"]) <= 2000
        return
    assert not (message.get("allowed_mentions") or {}).get("users"), "a ping with no content"
    shown = {part["items"][0]["media"]["url"] for part in parts if part["type"] == GALLERY}
    shown |= {part["file"]["url"] for part in parts if "file" in part}
    assert shown == {f"attachment://{file['filename']}" for file in message.get("attachments", ())}


def command_size(node):
    """The longest translation of each field counts."""
    own = 0
    for key in ("name", "description", "value"):
        texts = [str(node.get(key, "")), *(node.get(f"{key}_localizations") or {}).values()]
        assert all(len(text) <= 100 for text in texts)
        own += max(map(len, texts))
    return own + sum(map(command_size, [*node.get("options", ()), *node.get("choices", ())]))


def check_schema(method, path, body):
    # Most frames differ only in texts whose limits are checked above.
    shape = (method, re.sub(r"/[^/]*\d[^/]*", "", path), _shape(body))
    if shape not in _shapes_checked:
        # discord.py sends some ids as numbers, which Discord accepts and its schema does not.
        ids = re.compile(r'("attachments": \[\{"id": |"recipient_id": |"(?:users|roles)": \[)(\d+)')
        text = ids.sub(r'\1"\2"', json.dumps(body))
        body = json.loads(re.sub(r'(?<=["\d], )(\d{17,})(?=[,\]])', r'"\1"', text))
        _validator(method.lower(), _template(path)).validate(body)
        _shapes_checked.add(shape)


def _check_component(part):
    if part["type"] == 1:
        assert 1 <= len(part["components"]) <= 5
    elif part["type"] == BUTTON:
        assert 1 <= len(part["label"]) <= 80
    elif part["type"] == GALLERY:
        assert 1 <= len(part["items"][0]["description"]) <= 1024
    elif part["type"] == MENU:
        options = part["options"]
        assert 1 <= len(options) == len({option["value"] for option in options}) <= 25
        for option in options:
            assert all(
                len(option.get(key) or "") <= 100 for key in ("label", "value", "description")
            )


def _length(text):
    return len(text.encode("utf-16-le")) // 2


def _shape(value):
    if isinstance(value, dict):
        return frozenset((key, _shape(item)) for key, item in value.items())
    if isinstance(value, list):
        return frozenset(map(_shape, value))
    return (str, len(value) > 100) if isinstance(value, str) else value


@cache
def _spec():
    return json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text(encoding="utf-8"))


def _template(path):
    fitting = [
        one for one in _spec()["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", one), path)
    ]
    return min(fitting, key=lambda template: template.count("{"))


@cache
def _validator(method, template):
    schema = _spec()["paths"][template][method]["requestBody"]["content"]["application/json"]
    return Draft202012Validator({**schema["schema"], "components": _spec()["components"]})
