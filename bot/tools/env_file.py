"""Reading and editing `.env` as people and their editors really write it.

Values are taken literally: a Windows path keeps its backslashes and a password its dollar signs.
"""

import os
import re
import tempfile
from pathlib import Path

import webencodings

_ASSIGNMENT = re.compile(r"(?:export\s+|set\s+|\$env:)?(\w[\w.-]*)\s*[=:](.*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“„](.*?)[”“]|‘(.*?)’)\s*(?:#.*)?""")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
# What stands for a byte that did not decode, and the zeros of UTF-16 that is read as UTF-8.
_UNDECODED = re.compile("[\ufffd\0]")


def read_lines(path: Path, errors: str = "replace") -> list[str]:
    """The file's lines, with their endings. A missing file has none."""
    if not path.is_file():
        return []
    text, _ = webencodings.decode(path.read_bytes(), "utf-8", errors)
    return _LINE.findall(text)


def is_decoded(text: str) -> bool:
    return not _UNDECODED.search(text)


def assignment(line: str) -> tuple[str, str] | None:
    """The name, in capitals, and the value that a line sets."""
    found = _ASSIGNMENT.fullmatch(line.translate(_INVISIBLE).strip())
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
    """Set one name and keep every other line. Only its owner may read the file afterwards.

    It is written as UTF-8, which Docker Compose needs. If that would damage it, `UnicodeError`.
    """
    lines = read_lines(path, "surrogateescape")
    first = lines[0] if lines else ""
    if "\0" in first:
        raise UnicodeError("The file is not UTF-8.")
    ending = "\r\n" if first.endswith("\r\n") else "\n"
    if lines and not lines[-1].endswith(("\r", "\n")):
        lines[-1] += ending
    places = [at for at, line in enumerate(lines) if (assignment(line) or ("",))[0] == name]
    lines = [line for at, line in enumerate(lines) if at not in places]
    lines.insert(places[0] if places else len(lines), f"{name}={value}{ending}")
    path = path.resolve()
    # Written aside and then moved, so that a full disk cannot cost the other lines.
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write("".join(lines).encode("utf-8", "surrogateescape"))
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
