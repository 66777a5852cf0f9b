"""Reading and editing `.env` as people and their editors really write it.

Values are taken literally: a Windows path keeps its backslashes and a password its dollar signs.
"""

import codecs
import os
import re
import tempfile
from pathlib import Path

_ASSIGNMENT = re.compile(r"(?:export\s+|set\s+|\$env:)?(\w[\w.-]*)\s*[=:](.*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“„](.*?)[”“]|‘(.*?)’)\s*(?:#.*)?""")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def read_lines(path: Path) -> list[str]:
    """The file's lines, in whichever encoding it was saved. A missing file has none."""
    if not path.is_file():
        return []
    return _decode(path.read_bytes()).translate(_INVISIBLE).splitlines()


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


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # PowerShell's >> adds UTF-16 lines to a UTF-8 file. Without their zero bytes they are ASCII.
    data = data.replace(codecs.BOM_UTF16_LE, b"").replace(b"\0", b"")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
