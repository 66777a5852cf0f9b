"""The manual's links lead somewhere, its lists of games are whole, and its example runs."""

import re
from pathlib import Path

import pytest

from tests.packs import PACKS, WORDS

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def links(page):
    """Each link or picture within the repository, as its file and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_every_page_can_be_reached_from_the_readme():
    reached = [ROOT / "README.md"]
    for page in reached:
        reached += {target for target, _ in links(page) if target in PAGES} - set(reached)

    assert set(PAGES) - set(reached) == set()


@pytest.mark.parametrize(
    ("page", "header", "only_of_skill"),
    [
        ("players/games/README.md", "Game | Players", False),
        ("reference/ai.md", "Game | Easy", True),
        ("reference/ai.md", "Game (chance)", True),
        ("reference/daily.md", "Game | Played to", True),
        ("reference/nights.md", "Game | A round is", False),
        ("reference/records.md", "Game | Moves", False),
        ("reference/records.md", "Game | Shuffles", False),
        ("reference/sound.md", "Music | Character", False),
        ("reference/stats.md", "Game | Rated", True),
        ("reference/stats.md", "Game | Best table", True),
        ("reference/tables.md", "Game | Taps", False),
    ],
)
def test_a_table_of_games_has_a_row_for_each(page, header, only_of_skill):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    table = text.partition(f"| {header}")[2].partition("\n\n")[0]
    games = [pack.game for pack in PACKS.values() if pack.game.has_levels or not only_of_skill]

    listed = re.findall(r"(?m)^\| \[?(\w.*?)(?:\]| [(|])", table)

    assert sorted(listed) == sorted(WORDS.say(f"{game.id}-title") for game in games)


async def test_the_test_that_the_manual_shows_passes(room):
    manual = (ROOT / "docs/code/README.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"(?s)```python\n(.*?)```", manual)[1], names)

    await names["test_a_friend_joins"](room)


def test_the_example_plays_a_whole_game():
    manual = (ROOT / "docs/code/design.md").read_text(encoding="utf-8")
    [example] = re.findall(r"(?s)```python\n(.*?)```", manual)
    names = {}

    exec(example, names)

    match = names["match"]
    assert match.scores[match.winners[0]] >= 100


def test_the_source_files_that_the_design_names_exist():
    text = (ROOT / "docs" / "code" / "design.md").read_text(encoding="utf-8")
    files = [
        file.as_posix()
        for part in ("bot", "render", "rules")
        for file in (ROOT / part).rglob("*.py")
    ]
    named = re.findall(r"`([\w/]+\.py)`", text)
    assert named
    assert [one for one in named if not any(file.endswith(f"/{one}") for file in files)] == []
