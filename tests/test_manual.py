"""The manual's links lead somewhere, and its example runs."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def links(page):
    """Each link within the repository, as its file and its anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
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


def test_the_example_plays_a_whole_game():
    manual = (ROOT / "docs/code/design.md").read_text(encoding="utf-8")
    [example] = re.findall(r"(?s)```python\n(.*?)```", manual)
    names = {}

    exec(example, names)

    match = names["match"]
    assert match.scores[match.winners[0]] >= 100
