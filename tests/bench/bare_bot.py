"""The process that `bare` measures. Importing it starts it."""

import os
import sys
from io import BytesIO

import discord
from discord import ui

from tests.loopback.launch import point_at_loopback

_FILE = bytes(50_000)


class Bare(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        rows = [
            ui.ActionRow(*(ui.Button(label="7♠", custom_id=f"{row}{at}") for at in range(5)))
            for row in range(2)
        ]
        picture = ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png"))
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(ui.TextDisplay("Your turn"), picture, *rows))
        view.stop()
        file = discord.File(BytesIO(_FILE), "table.png")
        await interaction.response.edit_message(view=view, attachments=[file])


point_at_loopback(int(sys.argv[1]))
Bare(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
