"""Records the README's animation, of two friends in the demo: python -m tests.animation [FILE]"""

import asyncio
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.cli.browser import Tab, open_browser, running_demo

FILE = Path(__file__).parent.parent / "docs" / "pictures" / "demo.gif"
WIDTH, HEIGHT, GAP = 390, 940, 12
BACKDROP = "#1e1f22"
MOVES = 6
LARGEST_BYTES = 1_500_000
TAP_MILLISECONDS, LOOK_MILLISECONDS = 600, 1100


class Film:
    def __init__(self, *tabs):
        self.tabs = tabs
        self.frames = []  # each is a picture, and how long it is shown

    async def shoot(self, milliseconds=LOOK_MILLISECONDS):
        frame = Image.new("RGB", (2 * WIDTH + 3 * GAP, HEIGHT + 2 * GAP), BACKDROP)
        shots = await asyncio.gather(*(tab.page.screenshot() for tab in self.tabs))
        for at, shot in enumerate(shots):
            frame.paste(Image.open(BytesIO(shot)), (GAP + at * (WIDTH + GAP), GAP))
        if not self.frames or frame != self.frames[-1][0]:
            self.frames.append((frame, milliseconds))

    async def tap(self, control):
        await control.evaluate("(one) => one.style.outline = '3px solid #ffd24a'")
        await self.shoot(TAP_MILLISECONDS)
        await control.evaluate("(one) => { one.style.outline = ''; one.click() }")
        await asyncio.sleep(0.6)
        await self.shoot()

    def save(self, file):
        """With one palette for all, a frame holds only what has changed."""
        pictures, durations = zip(*self.frames, strict=True)
        strip = Image.new("RGB", (pictures[0].width, pictures[0].height * len(pictures)))
        for at, picture in enumerate(pictures):
            strip.paste(picture, (0, at * picture.height))
        palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (one.quantize(palette=palette, dither=Image.Dither.NONE) for one in pictures)
        first.save(file, save_all=True, append_images=rest, duration=durations, loop=0)


async def record():
    async with running_demo() as (_, url), open_browser() as browser:
        alex = await Tab.open(browser, url, WIDTH, HEIGHT)
        sam = await Tab.open(browser, f"{url}?as=Sam", WIDTH, HEIGHT)
        film = Film(alex, sam)
        await sam.button("Join").wait_for()
        await film.shoot()
        await film.tap(sam.button("Join"))
        await film.tap(alex.button("Start"))
        for tab in film.tabs:
            await tab.page.locator("#inbox").click()
        made = 0
        while made < MOVES:
            await asyncio.sleep(0.4)
            await film.shoot()
            for tab in film.tabs:
                if await tab.moves.count():
                    await film.tap(tab.moves.first)
                    made += 1
    return film


if __name__ == "__main__":
    file = Path(sys.argv[1]) if sys.argv[1:] else FILE
    asyncio.run(asyncio.wait_for(record(), 120)).save(file)
    size = file.stat().st_size
    print(f"{file}: {size:,} bytes")
    sys.exit(size > LARGEST_BYTES and "That is too large for the README. Lower MOVES.")
