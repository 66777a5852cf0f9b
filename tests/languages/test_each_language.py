"""Each translation, against the English and against its room. For one: -k "[de]"."""

import pytest

from tests.languages import fitting, proofreading
from tests.languages.catalogue import FOLDERS, LOCALES, catalogue


@pytest.fixture(scope="module", params=LOCALES)
def own(request):
    return catalogue(request.param)


def report(faults):
    if found := [*dict.fromkeys(faults)]:
        pytest.fail("\n".join(found), pytrace=False)


def test_it_has_the_english_messages_with_their_values_and_markup(own):
    report(fault for check in proofreading.CHECKS for fault in check(own))


def test_its_commands_and_forms_fit_discord(own):
    report([*fitting.commands(own.words), *fitting.forms(own.words)])


@pytest.mark.spread(3)
def test_every_kind_of_page_fits_with_nothing_cut(own):
    report(fitting.pages(own.words))


@pytest.mark.spread(3)
def test_its_pictures_lack_no_glyph_and_have_nothing_covered_or_cut(own):
    report([*fitting.glyphs(own), *fitting.pictures(own.words)])


def test_a_glossary_stands_beside_it(own):
    assert (FOLDERS[1] / own.locale / "GLOSSARY.md").read_text("utf-8").strip()
