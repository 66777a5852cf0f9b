"""Takes the manual's pictures of the demo, at a phone's width: python -m tests.screenshots"""

import asyncio
from io import BytesIO

from PIL import Image

from tests.cli.browser import Tab, open_browser, running_demo
from tests.pictures import FOLDER

WIDTH, HEIGHT = 360, 1000
SHARPNESS = 1.5
SETTLE_SECONDS = 2


async def shoot(tab, name, control):
    """Saves the message that holds this control."""
    await control.wait_for()
    await asyncio.sleep(SETTLE_SECONDS)
    await tab.page.mouse.move(0, 0)
    message = control.locator("xpath=ancestor::*[parent::*[@role='log']]")
    picture = Image.open(BytesIO(await message.screenshot())).convert("RGB")
    picture = picture.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    picture.save(FOLDER / f"{name}.png", optimize=True)


async def shoot_all():
    async with running_demo() as (_, url), open_browser() as browser:
        alex, sam = [
            await Tab.open(browser, url + query, WIDTH, HEIGHT, device_scale_factor=SHARPNESS)
            for query in ("", "?as=Sam")
        ]
        await sam.press("Join")
        await alex.chat.get_by_alt_text("2. Sam").wait_for()
        await shoot(alex, "lobby", alex.button("Start"))

        await alex.press("Start")
        for tab in alex, sam:
            await tab.page.locator("#inbox").click()
        while not await alex.chat.locator('button[data-id*=":play "]:enabled').count():
            for tab in alex, sam:
                if await tab.moves.count():
                    await tab.moves.first.evaluate("(one) => one.click()")
            await asyncio.sleep(SETTLE_SECONDS)
        await shoot(alex, "hand", alex.moves.first)

        await alex.page.goto(url)
        await shoot(alex, "table", alex.button("My hand"))
        await alex.send("/settings")
        await shoot(alex, "settings", alex.button("Nights"))


if __name__ == "__main__":
    asyncio.run(asyncio.wait_for(shoot_all(), 180))
