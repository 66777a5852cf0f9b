"""Reading and editing `.env` as people and their editors really write it.

Values are taken literally: a Windows path keeps its backslashes and a password its dollar signs.
"""

import os
import re
import tempfile
from pathlib import Path

from bs4.dammit import UnicodeDammit

_ASSIGNMENT = re.compile(r"(?:export\s+|set\s+|\$env:)?(\w[\w.-]*)\s*[=:](.*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“„](.*?)[”“]|‘(.*?)’)\s*(?:#.*)?""")
# PowerShell's >> adds UTF-16 lines to a UTF-8 file. Without their zeros they are ASCII.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\0"))
_STRAY_MARK = re.compile(rb"(?s)(?<=.)\xff\xfe(?=[\t-~]\0|\Z)")
# Tried in order, unless a byte-order mark settles it. palmos has cp1252's accents and quotes but
# refuses no byte, so nothing is ever left to a statistical guess.
_ENCODINGS = ("utf-8", "cp1252", "palmos")


def read_lines(path: Path) -> list[str]:
    """The file's lines, in whichever encoding it was saved. A missing file has none."""
    if not path.is_file():
        return []
    return _decode(_mended(path.read_bytes())).translate(_INVISIBLE).splitlines()


def assignment(line: str) -> tuple[str, str] | None:
    """The name, in capitals, and the value that a line sets."""
    found = _ASSIGNMENT.fullmatch(line.strip())
    if found is None:
        return None
    value = found[2]
    if not _QUOTED.fullmatch(value.strip()):
        value = re.sub(r"\s#.*", "", value)
    return found[1].upper(), unquote(value)


def unquote(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return ("".join(quoted.groups("")) if quoted else value).strip()


def set_value(path: Path, name: str, value: str) -> None:
    """Set one name and keep every other line. Only its owner may read the file afterwards."""
    lines = read_lines(path)
    places = [at for at, line in enumerate(lines) if (assignment(line) or ("",))[0] == name]
    lines = [line for at, line in enumerate(lines) if at not in places]
    lines.insert(places[0] if places else len(lines), f"{name}={value}")
    path = path.resolve()
    # Written aside and then moved, so that a full disk cannot cost the other lines.
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _mended(data: bytes) -> bytes:
    """Undo what `>>` leaves behind: a byte-order mark in mid-file, or half a UTF-16 character."""
    # Four more zeros, since the decoder logs a warning about an empty file.
    return _STRAY_MARK.sub(b"", data) + bytes(4 + len(data) % 2)


def _decode(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
