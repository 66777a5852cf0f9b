"""One language's catalogues, read as syntax, and what the code gives their messages."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path

from fluent.syntax import FluentParser, ast

from render.catalogue import ENGLISH, Words, catalogue_files
from tests.packs import WORDS
from tests.test_catalogues import FAMILIES, ROOT, Audit, id_of, patterns_of, texts, walk

FOLDERS = tuple(map(Path, WORDS.folders))  # of the pictures, of the bot, and then of each game
LOCALES = sorted(
    {one.name.removesuffix(".ftl") for folder in FOLDERS for one in folder.glob("[a-z]*")}
    - {ENGLISH}
)


@dataclass(frozen=True)
class Pattern:
    """A message's value, one of its attributes, or a term."""

    node: ast.Pattern
    folder: int

    @cached_property
    def nodes(self):
        return [*walk(self.node)]

    @cached_property
    def references(self):
        kinds = ast.MessageReference | ast.TermReference
        return {id_of(one, one.attribute) for one in self.nodes if isinstance(one, kinds)}

    @cached_property
    def variables(self):
        return {one.id.name for one in self.nodes if isinstance(one, ast.VariableReference)}

    @cached_property
    def selects(self):
        """Each choice by a variable, after that variable's name."""
        chosen = (one for one in self.nodes if isinstance(one, ast.SelectExpression))
        return [(name, one) for one in chosen if (name := _variable(one.selector))]

    @cached_property
    def shown(self):
        return shown_in(self.node)

    @cached_property
    def readings(self):
        """Every way that it can come out, with `{$variable}` and `{message}` left standing."""
        return _readings(self.node)


class Catalogue:
    def __init__(self, locale, folders=FOLDERS):
        self.locale, self.folders = locale, folders
        self.words = Words(tuple(dict.fromkeys(map(str, (*FOLDERS, *folders)))), locale)
        parser = FluentParser(with_spans=False)
        self.entries = [
            (at, entry)
            for at, folder in enumerate(folders)
            for file in catalogue_files(folder, locale)
            for entry in parser.parse(file.read_text("utf-8-sig")).body
        ]
        self.patterns = {
            name: Pattern(node, at)
            for at, entry in self.entries
            for name, node in patterns_of(entry)
        }

    def reached(self, message):
        """The names of a message and of all that it refers to, however indirectly."""
        found, waiting = {}, [message]
        while waiting:
            if (name := waiting.pop()) not in found and name in self.patterns:
                found[name] = self.patterns[name]
                waiting += found[name].references
        return found

    def given_values(self, message):
        """The patterns that see a message's values. A term sees only what it is handed."""
        return [one for name, one in self.reached(message).items() if name[0] != "-"]


catalogue = cache(Catalogue)


@cache
def given():
    """For each message that the code says, the variables that it is always given."""
    code = texts(file for package in ("bot", "render") for file in (ROOT / package).rglob("*.py"))
    saying = {name: text for name, text in code.items() if ".say(" in text}
    english, found = catalogue(ENGLISH), {}
    for call in Audit(saying, {}, FAMILIES).calls:
        used = {name for one in english.given_values(call.message) for name in one.variables}
        names = used if call.given is None else call.given
        found[call.message] = found.get(call.message, names) & names
    return found


def key_of(variant):
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def shown_in(node, *, unless_chosen_by=None):
    """The variables that are written out, less any within a choice that has the key given."""
    match node:
        case ast.Pattern(elements=parts):
            return {
                name for one in parts for name in shown_in(one, unless_chosen_by=unless_chosen_by)
            }
        case ast.Placeable(expression=inner):
            return shown_in(inner, unless_chosen_by=unless_chosen_by)
        case ast.SelectExpression(variants=variants):
            is_guard = unless_chosen_by in map(key_of, variants)
            return {
                name
                for one in variants
                for name in shown_in(one.value, unless_chosen_by=unless_chosen_by)
                if name != _variable(node.selector)
                or not is_guard
                or key_of(one) == unless_chosen_by
            }
    return {name} if (name := _variable(node)) else set()


def _variable(node):
    if isinstance(node, ast.FunctionReference) and node.arguments.positional:
        node = node.arguments.positional[0]
    return node.id.name if isinstance(node, ast.VariableReference) else None


def _readings(node):
    match node:
        case ast.Pattern(elements=parts):
            return ["".join(one) for one in product(*map(_readings, parts))]
        case ast.Placeable(expression=inner):
            return _readings(inner)
        case ast.SelectExpression(variants=variants):
            return [text for one in variants for text in _readings(one.value)]
        case ast.TextElement() | ast.NumberLiteral():
            return [node.value]
        case ast.StringLiteral():
            return [node.parse()["value"]]
        case ast.MessageReference() | ast.TermReference():
            return [f"{{{id_of(node, node.attribute)}}}"]
    return [f"{{${_variable(node)}}}"]
