"""Each mistake that a translator can make is named, and what a language needs is allowed."""

import re
from copy import copy

import pytest
from fluent.syntax import parse

from render.catalogue import ENGLISH
from tests.languages import proofreading
from tests.languages.catalogue import Pattern, catalogue
from tests.test_catalogues import patterns_of


def faults(source, locale=ENGLISH):
    """Of English with these entries in place of its own. Only those that name one of them."""
    own, entries = copy(catalogue(ENGLISH)), parse(source).body
    changed = {name: Pattern(node, 1) for one in entries for name, node in patterns_of(one)}
    own.patterns, own.entries = own.patterns | changed, [(1, one) for one in entries]
    own.words = type(own.words)(own.words.folders, locale)
    found = (fault for check in proofreading.CHECKS for fault in check(own))
    return [one for one in found if not changed or re.split("[ :]", one)[0] in changed]


def days(*variants):
    return "\n ".join(["duration-days = { $count ->", *variants, "}"])


@pytest.mark.parametrize(
    ("source", "locale", "complaint"),
    [
        ("button-join = { oops", "de", "not Fluent"),
        ("button-jion = Mitspielen", "de", "nor used"),
        ("button-join = { button-jion }", "de", "not there"),
        ("button-join = { war-score }", "de", "cannot see"),
        ("button-join = { $name }", "de", "not given $name"),
        ("table-tip = **Tipp**", "de", "does not show $tip"),
        ("Who = { $who }", "de", "the word 'you'"),
        ("Who = { $who ->\n [du] Du\n *[other] { $who }\n }", "de", "never [du]"),
        (
            "suit = { $suit ->\n [clubs] Kreuz\n *[spades] Pik\n }",
            "de",
            "nothing for $suit [hearts]",
        ),
        ("suit = { $suit }", "de", "an English key"),
        (days("[one] { $count } a", "*[other] { $count } b"), "pl", "needs"),
        (days("[one] { $count } a", "*[other] { $count } b"), "ja", "never [one]"),
        (days("[one] a", "[few] { $count } b", "*[many] { $count } c"), "ru", "also 21"),
        ("reply-tips-off = Siehe `/profil`.", "de", "lost '`/profile`'"),
        ("share-by = Von @{ $user }", "de", "lost '<@{$user}>'"),
        ("table-tip = **Tipp: { $tip }", "de", "leaves a ** open"),
        ("button-join = Mit\n spielen", "de", "as many lines"),
        ("lobby-start-fills = **Los** füllt auf.", "de", "name its button"),
    ],
)
def test_a_mistake_is_named(source, locale, complaint):
    assert any(complaint in one for one in faults(source, locale))


@pytest.mark.parametrize(
    ("source", "locale"),
    [
        (days("[one] { $count } a", "[few] { $count } b", "*[many] { $count } c"), "ru"),
        ("duration-days = { $count }日", "ja"),
        ("type-a-number = { $label } ändern…", "de"),
        ("ranks = { own-case }\nown-case = { rank }", "pl"),
    ],
)
def test_a_language_may_have_its_own_grammar(source, locale):
    assert faults(source, locale) == []
