"""A language made from English, with accents on every letter and half as long again."""

import re

from fluent.syntax import ast, parse, serialize

from render.catalogue import catalogue_files
from tests.languages.catalogue import FOLDERS, Catalogue
from tests.test_catalogues import walk

LOCALE = "nl"  # Discord and Babel must know it, and it has English's plurals
STRETCH = 1.5

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķłɱñóþɋřšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶŁṀÑÓÞɊŘŠŢÚṼŴẊÝŽ",
)
# Code, links and the pieces of a time stay as they are.
_WORD = re.compile(r"`[^`]*(?:`|$)|\(<http[^)]*\)|<t:|^:R>|([A-Za-z]+)")


def write(folder, stretch=STRETCH):
    """Its catalogues, in a folder for each of ours."""
    folders = tuple(folder / str(at) for at in range(len(FOLDERS)))
    for source, target in zip(FOLDERS, folders, strict=True):
        english = "\n".join(file.read_text("utf-8") for file in catalogue_files(source))
        target.mkdir(parents=True)
        (target / f"{LOCALE}.ftl").write_text(_translated(english, stretch), "utf-8")
    return Catalogue(LOCALE, folders)


def _translated(english, stretch):
    resource = parse(english, with_spans=False)
    for node in walk(resource):
        if isinstance(node, ast.TextElement):
            node.value = _WORD.sub(lambda found: _word(found, stretch), node.value)
    return serialize(resource)


def _word(found, stretch):
    if not (word := found[1]):
        return found[0]
    return (word + word.lower() * 9)[: int(len(word) * stretch)].translate(_ACCENTED)
