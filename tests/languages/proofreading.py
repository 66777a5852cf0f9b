"""What can be found wrong with a translation by holding it against the English."""

import re
from collections import Counter
from functools import cache

from babel import Locale
from fluent.syntax import ast

from bot.wording.reader import YOU
from render.catalogue import ENGLISH
from tests.languages.catalogue import catalogue, given, key_of, shown_in
from tests.test_catalogues import OPTIONAL, ids_of

PLURALS = {"zero", "one", "two", "few", "many", "other"}
SEATS = {"who", "whom"}
SHARED_FOLDERS = 2

_CHECKED_IN_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_LABEL = re.compile(r"(^|-)(button|setup-tab)-")
_KEPT = re.compile(
    r"""`/[a-z-]+`|`starts`|`cardnight[^`]*`  # what is typed in every language
    |<(?:@&?|\#|t:)[^>]*>                     # a mention or a time
    |\]\(<?https?://[^)]*\)                   # a link
    |^\#+[ ]|^-\#?[ ]                         # a heading, small print or a list""",
    re.VERBOSE | re.MULTILINE,
)


def syntax(own):
    for _, entry in own.entries:
        if isinstance(entry, ast.Junk):
            yield f"not Fluent ({entry.annotations[0].message}): {entry.content.strip()}"
    ids = Counter(one for _, entry in own.entries for one in ids_of(entry))
    yield from (f"{name} is there {times} times" for name, times in ids.items() if times > 1)


def messages(own):
    """English's, each in its folder, and any of its own that those refer to."""
    english = catalogue(ENGLISH).patterns
    for name, pattern in english.items():
        if name not in own.patterns:
            yield f"{name} is missing"
        elif own.patterns[name].folder != pattern.folder:
            yield f"{name} belongs in {own.folders[pattern.folder]}"
    used = OPTIONAL | {one for name in english for one in own.reached(name)}
    yield from (f"{name} is not English's, nor used" for name in own.patterns if name not in used)


def references(own):
    """A game may be installed without the others, and pictures drawn without the bot."""
    for name, pattern in own.patterns.items():
        for other in sorted(pattern.references):
            if other not in own.patterns:
                yield f"{name} refers to {other}, which is not there"
            elif name in own.reached(other):
                yield f"{name} refers to itself"
            elif (at := own.patterns[other].folder) != pattern.folder and not (
                at < min(pattern.folder, SHARED_FOLDERS)
            ):
                yield f"{name} refers to {other}, which is in a folder that it cannot see"
        if name[0] == "-" and pattern.shown & SEATS:
            yield f"{name} is a term, which sees no variable: make it a message"


def variables(own):
    for message, mine, theirs in _pairs(own):
        for name in sorted(_all(mine, "variables") - given()[message]):
            yield f"{message} is not given ${name}, only {sorted(given()[message])}"
        shown = {"label" if one == "lowered" else one for one in _all(mine, "shown")}
        for name in sorted(_all(theirs, "shown") - _all(mine, "shown")):
            if not (name == "lowered" and "label" in shown):
                yield f"{message} does not show ${name}"
        for name in sorted((_bare(mine) - _bare(theirs)) & SEATS):
            yield f"{message} would show the word '{YOU}': choose by ${name}, with [{YOU}]"
        for name in sorted(_all(mine, "shown") - _all(theirs, "shown") - SEATS):
            if _named(_keys(theirs, name)):
                yield f"{message} shows ${name}, which is an English key to choose by"


def selectors(own):
    arriving = Locale.parse(own.words.cldr).plural_form.tags | {"other"}
    for message, mine, theirs in _pairs(own):
        for name, select in (one for pattern in mine for one in pattern.selects):
            keys = {key_of(one) for one in select.variants if not one.default}
            for key in sorted(keys):
                if not _can_arrive(key, name, theirs, arriving):
                    yield f"{message}: ${name} is never [{key}]"
        for name, select in (one for pattern in theirs for one in pattern.selects):
            keys = {key_of(one) for one in select.variants if not one.default}
            for key in sorted((_named(keys) - {YOU} | keys & {"0"}) - _keys(mine, name)):
                yield f"{message} has nothing for ${name} [{key}]"


def plurals(own):
    form = Locale.parse(own.words.cldr).plural_form
    needed = set(map(form, range(200)))
    for message, pattern in own.patterns.items():
        for name, select in pattern.selects:
            variants = {key_of(one): one for one in select.variants}
            if (
                name not in pattern.shown
                or name == "rank"
                or not variants.keys() & PLURALS - {"other"}
            ):
                continue
            [default] = (key for key, one in variants.items() if one.default)
            lacking = needed - variants.keys() - ({"one"} if "1" in variants else set())
            if len(lacking) > (default not in needed):
                yield f"{message}: ${name} needs {sorted(needed)}"
            showing = {key for key, one in variants.items() if name in shown_in(one.value)}
            if form(21) == "one" and showing and "one" in variants.keys() - showing:
                yield f"{message}: [one] is also 21, so show ${name} there, or use [1]"


def markup(own):
    english = catalogue(ENGLISH)
    for message, _, _ in _pairs(own):
        mine, theirs = _text(own, message), _text(english, message)
        for token in sorted(set(_KEPT.findall(theirs)) - set(_KEPT.findall(mine))):
            yield f"{message} has lost {token!r}"
        for token in sorted(set(_KEPT.findall(mine)) - set(_KEPT.findall(theirs))):
            yield f"{message} has {token!r}, which the English has not"
        if ("**" in mine) != ("**" in theirs):
            yield f"{message} must have bold if the English has, and only then"
        if _lines(own, message) != _lines(english, message):
            yield f"{message} must have as many lines as the English: do not wrap a long one"
    for message, pattern in own.patterns.items():
        for mark in ("**", "`"):
            if any(line.count(mark) % 2 for one in pattern.readings for line in one.split("\n")):
                yield f"{message} leaves a {mark} open"


def buttons(own):
    """What a message tells someone to press is called what the screen calls it."""
    for message, labels in _labels_named().items():
        for label in labels:
            if not {message, label} <= own.patterns.keys() or label in own.reached(message):
                continue
            if f"**{own.patterns[label].readings[0]}**" not in _text(own, message):
                yield f"{message} must name its button as **{{ {label} }}**"


CHECKS = (syntax, messages, references, variables, selectors, plurals, markup, buttons)


def _pairs(own):
    english = catalogue(ENGLISH)
    for message in given():
        if message in own.patterns:
            yield message, own.given_values(message), english.given_values(message)


def _all(patterns, what):
    return {name for one in patterns for name in getattr(one, what)}


def _bare(patterns):
    return {name for one in patterns for name in shown_in(one.node, unless_chosen_by=YOU)}


def _keys(patterns, variable):
    selects = (one for pattern in patterns for name, one in pattern.selects if name == variable)
    return {key_of(variant) for one in selects for variant in one.variants}


def _named(keys):
    """The keys that are no number or plural form. Beside other ranks, `two` is a rank."""
    named = {key for key in keys if not key.isdigit()} - {"other"}
    return named if named - PLURALS else set()


def _can_arrive(key, variable, english, plural_forms):
    if variable in SEATS:
        return key in (YOU, "other")
    if named := _named(_keys(english, variable)):
        return key in named or key in _keys_anywhere(variable)
    if key.isdigit() or key in plural_forms:
        return True
    # What English shows as it comes is a number or a finished text.
    is_used = variable in _all(english, "variables")
    return not is_used and key in {"yes", "no", *_named(_keys_anywhere(variable))}


@cache
def _keys_anywhere(variable):
    return _keys(catalogue(ENGLISH).patterns.values(), variable)


def _text(own, message):
    return "\n".join(text for one in own.reached(message).values() for text in one.readings)


def _lines(own, message):
    return max(text.count("\n") for one in own.reached(message).values() for text in one.readings)


@cache
def _labels_named():
    """By message, the messages that English sets in bold there, by reference or by their words."""
    english = catalogue(ENGLISH).patterns
    names = {f"{{{name}}}": name for name, one in english.items() if not one.variables}
    labels = [name for name in english if _LABEL.search(name)]
    names |= {english[name].readings[0]: name for name in sorted(labels, key=len, reverse=True)}
    return {
        message: sorted({names[one] for one in bold if one in names})
        for message, pattern in english.items()
        if (bold := _CHECKED_IN_BOLD.findall("\n".join(pattern.readings)))
    }
