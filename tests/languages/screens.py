"""Write screens of real play in one language, for a translator to read afresh."""

import argparse
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from bot.conformance.choices import reachable
from bot.layout import Menu, Picture
from bot.pages.game.page import table_rules_page
from bot.wording.reader import YOU, Reader
from render.catalogue import ENGLISH, Words
from render.paint.legibility import PHONE_WIDTH
from tests.languages import fitting
from tests.languages.catalogue import LOCALES
from tests.languages.samples import NAMES, asides, cloth_of, every_kind, moments, screen
from tests.packs import PACKS

WHOLE_TURNS = 3
PICTURES_OF_A_GAME = 9
MOST_LINES, MOST_ENTRIES = 32, 6
SHEET_COLUMNS, GAP = 3, 6


@dataclass(frozen=True)
class Overheard(Words):
    """Notes each text that is said, by its message and the forms that its values call for."""

    said: dict = field(default_factory=dict, compare=False)

    def say(self, message, /, **values):
        text = super().say(message, **values)
        forms = (one if isinstance(one, bool) else one in (YOU, 1) for one in values.values())
        self.said[message, *forms] = text
        return text

    def during(self, pages):
        """Each page, with what was said to make it."""
        self.said.clear()
        for title, page in pages:
            yield title, page, dict(self.said)
            self.said.clear()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.languages.screens", description=__doc__)
    parser.add_argument("locale", choices=[ENGLISH, *LOCALES])
    parser.add_argument("folder", type=Path)
    asked = parser.parse_args()
    for fault in write(PACKS.words(asked.locale), asked.folder):
        print(fault)
    print(f"Read {asked.folder / 'screens.txt'}, and look at the pictures beside it.")


def write(words, folder):
    """Returns what does not fit."""
    folder.mkdir(parents=True, exist_ok=True)
    overheard, lines, faults = Overheard(words.folders, words.locale), [], []
    for game in PACKS:
        heard = [*overheard.during(_played(overheard, game))]
        lines += [f"======== {game}", *_most_telling(heard)]
        faults += [fault for _, page, _ in heard for fault in fitting.of_page(page)]
        tables = moments(game)[-PICTURES_OF_A_GAME:]
        faults += _sheet([screen(words, one, 0).picture for one in tables], folder / f"{game}.png")
    panels = every_kind(words)
    lines += ["======== panels", *_panels(panels)]
    others = {page.picture.draw: page.picture for _, page in panels if page.picture}
    faults += _sheet(others.values(), folder / "panels.png")
    (folder / "screens.txt").write_text("\n".join(lines) + "\n", "utf-8")
    return [*dict.fromkeys(faults)]


def _played(words, game):
    pack, tables = PACKS[game], moments(game)
    yield "rules", table_rules_page(words, pack, tables[0])
    for table in tables:
        when = "ending" if table.turn is None else "score sheet" if table.sheet else "turn"
        yield f"{when}, for {NAMES[0]}", screen(words, table, 0)
        yield f"{when}, for {NAMES[0]} in text only", screen(words, table, 0, text_only=True)
        yield f"{when}, for everyone in text only", screen(words, table, text_only=True)
        yield from (("aside", page) for page in asides(words, table))
        if table.turn == 0:
            steps = [*reachable(pack.controls, table.match.view(0), Reader(words, NAMES, 0))]
            yield from (("half a move", screen(words, table, 0, step=one)) for one in steps[1:2])


def _most_telling(heard):
    """The rules, the turns that say most and the ending, whole. Then the lines that they lack."""
    known, whole = set(), [heard[0]]
    for _ in range(WHOLE_TURNS):
        turns = (one for one in heard if one[0].startswith("turn"))
        whole.append(max(turns, key=lambda one: len(one[2].keys() - known)))
        known |= whole[-1][2].keys()
    whole += [one for one in heard if one[0].startswith("ending")][1:2]
    for title, page, said in whole:
        known |= said.keys()
        yield from (f"---- {title}", *_lines(page))
    yield "---- lines from other moments"
    for _, page, said in heard:
        for line in _lines(page):
            if new := {key for key, text in said.items() if key not in known and text in line}:
                known |= new
                yield line


def _panels(panels):
    """The first page of each kind, less the lines that an earlier one has."""
    known, kinds = set(), {}
    for name, page in panels:
        kinds.setdefault(name, page)
    for name, page in kinds.items():
        new = [line for line in dict.fromkeys(_lines(page)) if line not in known][:MOST_LINES]
        known.update(new)
        if new and name not in _TOLD_WITH_THE_GAMES:
            yield from (f"---- {name}", *(new[:4] if name in _LONG_LISTS else new))


_TOLD_WITH_THE_GAMES = ("game_page", "details_page", "hint_page", "table_rules_page", "page_for")
_LONG_LISTS = ("leaderboard_page", "games_page", "lobbies_page", "call_page")


def _lines(page):
    lines = []
    for block in page.blocks:
        match block:
            case str():
                lines += filter(None, block.split("\n"))
            case Picture():
                lines.append(f"(picture: {block.alt})")
            case tuple():
                row = " ".join(f"[{button.label}]" for button in block)
                is_next_row = lines and lines[-1].endswith("]")
                lines.append(f"{lines.pop()} {row}" if is_next_row else row)
            case Menu():
                labels = " / ".join(entry.label for entry in block.entries[:MOST_ENTRIES])
                lines.append(f"(menu “{block.placeholder}”: {labels})")
            case _ if hasattr(block, "placeholder"):
                lines.append(f"(menu “{block.placeholder}”)")
    return lines


def _sheet(pictures, file):
    """The pictures side by side, each as wide as on a phone. Returns their faults."""
    cloths = [cloth for one in pictures if (cloth := cloth_of(one))]
    small = [
        one.image.convert("RGB").resize(
            (PHONE_WIDTH, one.image.height * PHONE_WIDTH // one.image.width), reducing_gap=1.5
        )
        for one in cloths
    ]
    across, down = PHONE_WIDTH + GAP, max(one.height for one in small) + GAP
    sheet = Image.new("RGB", (across * SHEET_COLUMNS, down * -(-len(small) // SHEET_COLUMNS)))
    for at, one in enumerate(small):
        sheet.paste(one, (at % SHEET_COLUMNS * across, at // SHEET_COLUMNS * down))
    sheet.save(file, compress_level=1)
    return [f"{file.name}: {fault}" for one in cloths for fault in fitting.of_cloth(one)]


if __name__ == "__main__":
    main()
