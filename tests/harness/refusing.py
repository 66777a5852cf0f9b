"""Discord refuses a request for what is in it, which simcord's own faults cannot tell."""

import json


class Refusing(dict):
    """A fault whose method matches only while the request being served is one to refuse."""

    def __init__(self, room, is_refused, status, code):
        super().__init__(path="*", times=None, status=status, code=code, message="Refused")
        self._requests = room.env.backend.http_requests
        self._is_refused = is_refused
        self.count = 0
        room.env.backend.faults.append(self)

    def __missing__(self, key):
        body = self._requests[-1].json
        is_refused = isinstance(body, dict) and self._is_refused(body.get("data") or body)
        self.count += bool(is_refused)
        return "*" if is_refused else ""


def refuse_uploads(room, status=400, code=20009):
    return Refusing(room, lambda body: body.get("attachments"), status, code)


def refuse_word(room, word, status=400, code=200000):
    return Refusing(room, lambda body: word in json.dumps(body).lower(), status, code)
