"""A language made from English, with accents on every letter and half as long again."""

import re

from fluent.syntax import ast, parse, serialize

from render.catalogue import catalogue_files
from tests.languages.catalogue import FOLDERS, Catalogue
from tests.test_catalogues import walk

LOCALE = "el"  # Discord knows it, it has English's plurals, and its "and" is not in our letters
STRETCH = 1.5

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áьçðéƒĝĥíĵķłмñóþǫřšţúүŵхýžÁЬÇÐÉҒĜĤÍĴĶŁМÑÓÞǪŘŠŢÚҮŴХÝŽ",
)
# Code, links and the pieces of a time stay as they are.
_WORD = re.compile(r"^`[ ,]|`[^`]*(?:`|$)|\(<http[^)]*\)|<t:|^:R>|([A-Za-z]+)")
_NOT_WORDS = re.compile(r"`[^`]*`|https?://\S+|<[@#t/][^>]*>|\b[0-9a-f]{12,}\b|@\u200b\w+|\bUTC\b")


def write(folder):
    """Its catalogues, in a folder for each of ours."""
    folders = tuple(folder / str(at) for at in range(len(FOLDERS)))
    for source, target in zip(FOLDERS, folders, strict=True):
        english = "\n".join(file.read_text("utf-8") for file in catalogue_files(source))
        target.mkdir(parents=True)
        (target / f"{LOCALE}.ftl").write_text(_translated(english), "utf-8")
    return Catalogue(LOCALE, folders)


def stretched(text):
    return _WORD.sub(_word, text)


def english_in(text, names=()):
    """The words in plain letters, less code, links, mentions and what people wrote themselves."""
    text = _NOT_WORDS.sub(" ", text.replace("\\", ""))
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall("[A-Za-z]{2,}", text)


def _translated(english):
    resource = parse(english, with_spans=False)
    for node in walk(resource):
        if isinstance(node, ast.TextElement):
            node.value = stretched(node.value)
    return serialize(resource)


def _word(found):
    if not (word := found[1]):
        return found[0]
    return (word + word.lower() * 9)[: int(len(word) * STRETCH)].translate(_ACCENTED)
