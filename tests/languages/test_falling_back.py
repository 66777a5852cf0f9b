"""Languages are found on disk, and English fills every gap."""

import pytest

from render.catalogue import BadMessage, Words

ENGLISH = "hello = Hello, { $name }.\n    .loud = HELLO\nbye = Bye.\n"


def catalogues(folder, **others):
    for locale, text in {"en": ENGLISH, **others}.items():
        (folder / f"{locale.replace('_', '-')}.ftl").write_text(text, "utf-8")
    return Words((str(folder),))


def test_each_of_discords_locales_finds_its_catalogue_or_english(tmp_path):
    words = catalogues(tmp_path, es="", zh_CN="", pt_BR="", sv="")
    locales = {"es-ES": "es", "es-419": "es", "zh-CN": "zh-CN", "pt-BR": "pt-BR", "sv-SE": "sv"}
    locales |= dict.fromkeys(("zh-TW", "en-GB", "nl", ""), "en")
    assert {one: words.in_language(one).locale for one in locales} == locales


def test_a_new_language_needs_no_message_to_be_named(tmp_path):
    words = catalogues(tmp_path, sv="", nl="language-name = Hollands")
    assert [words.in_language(one).language_name for one in ("sv", "nl")] == ["Svenska", "Hollands"]


def test_a_message_may_use_others_and_terms(tmp_path):
    german = catalogues(
        tmp_path, de="hello = { bye }, { $name }.\n# A note\n-hi = Hallo\nbye = { -hi }"
    )
    assert german.in_language("de").say("hello", name="Ann") == "Hallo, Ann."
    assert german.in_language("de").say("hello.loud") == "HELLO"


@pytest.mark.parametrize(
    "broken",
    ["Hallo, { $name", "Hallo, { $nme }.", "{ gone }", "{ hello }", "{ NUMBER($name) }"],
)
def test_a_broken_message_is_said_in_english_and_logged_once(tmp_path, caplog, broken):
    locale = f"de-{len(broken):03}"  # its own, as each fault is logged once in a process
    text = f"hello = {broken}\nbye = Tschüss.\n"
    german = catalogues(tmp_path, **{locale: text}).in_language(locale)
    assert [german.say("hello", name=one) for one in "AB"] == ["Hello, A.", "Hello, B."]
    assert german.say("bye") == "Tschüss."
    assert caplog.text.count("said in English") == 1


def test_a_file_that_is_not_utf8_costs_only_its_messages(tmp_path):
    words = catalogues(tmp_path)
    (tmp_path / "de.ftl").write_text("bye = Tschüss.", "latin-1")
    assert words.in_language("de").say("bye") == "Bye."


def test_a_mistake_in_code_is_still_an_error(tmp_path):
    with pytest.raises(BadMessage):
        catalogues(tmp_path, de="hello = Hallo, { $name }.").in_language("de").say("hello")


@pytest.mark.parametrize("name", ["{ $other }", "one", "yes", "", "\uffffother\uffff", "other"])
def test_a_name_is_written_as_it_is_and_selects_only_its_own_variant(tmp_path, name):
    text = "hello = { $name ->\n [yes] Aye { $other }\n *[no] { $name } and { $other }\n}\n"
    german = catalogues(tmp_path, de=text).in_language("de")
    assert german.say("hello", name="Ann", other="Bo") == "Ann and Bo"
    said = german.say("hello", name=name, other="Cy")
    assert said == ("Aye Cy" if name == "yes" else f"{name} and Cy")
