"""A `Page` as a message: Components V2, or plain content above its rows."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from bot.chat.api.internals import Upload
from bot.chat.api.mentions import tappable
from bot.layout import (
    LONGEST_ALT,
    Block,
    Button,
    ChannelPicker,
    File,
    Form,
    Link,
    MemberPicker,
    Menu,
    Page,
    Picture,
    RolePicker,
    Row,
    Style,
    lines,
)

T = TypeVar("T")

INVALID_FORM = 50035
LONGEST_CONTENT = 2000
LONGEST_TEXTS = 4000  # of a V2 message, all together
LONGEST_LABEL = 80
LONGEST_ENTRY = 100
FELT = discord.Colour(0x1E7B4D)
GOLD = discord.Colour(0xFFD24A)

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def to_send(page: Page, image: bytes | None = None) -> dict[str, Any]:
    """The arguments of any of discord.py's calls that send a message."""
    users = [discord.Object(user_id) for user_id in page.pings]
    roles = [discord.Object(page.pinged_role)] if page.pinged_role else []
    mentions = discord.AllowedMentions(everyone=False, roles=roles or False, users=users or False)
    files = _files(page, image)
    return _body(page) | {"allowed_mentions": mentions} | ({"files": files} if files else {})


def to_edit(page: Page, image: bytes | None = None) -> dict[str, Any]:
    """The arguments of any of discord.py's calls that edit a message."""
    mentions = discord.AllowedMentions.none()
    files = _files(page, image)
    return {"content": None} | _body(page) | {"attachments": files, "allowed_mentions": mentions}


async def edited(edit: Callable[..., Awaitable[T]], page: Page, image: bytes | None = None) -> T:
    """Make an edit. A message that is V2 cannot be made plain, so it gets the page as V2."""
    try:
        return await edit(**to_edit(page, image))
    except discord.HTTPException as error:
        if not (page.is_plain and error.code == INVALID_FORM):
            raise
    return await edit(**to_edit(replace(page, is_plain=False), image))


def shows(message: discord.Message, page: Page) -> bool:
    """Whether a message has this page's words and picture."""
    if not message.flags.components_v2:
        return message.content == _content(page)
    files = [file.filename for file in message.attachments]
    # Discord may list no attachment for a picture that a component shows.
    has_picture = not files or (page.picture is not None and files == [page.picture.filename])
    return has_picture and texts(message) == _texts(page)


def texts(message: discord.Message) -> list[str]:
    items = ui.LayoutView.from_message(message).walk_children()
    return [item.content for item in items if isinstance(item, ui.TextDisplay)]


def custom_ids(message: discord.Message) -> list[str]:
    items = ui.LayoutView.from_message(message).walk_children()
    return [one for item in items if (one := getattr(item, "custom_id", None))]


def control_rows(message: discord.Message) -> list[Row]:
    """The labels and ids of a V2 message's buttons, row by row. A menu's row is empty."""
    containers = (one for one in message.components if isinstance(one, discord.Container))
    rows = (row for one in containers for row in one.children if isinstance(row, discord.ActionRow))
    return [
        tuple(
            Button(one.label or "", one.custom_id or "")
            for one in row.children
            if isinstance(one, discord.Button)
        )
        for row in rows
    ]


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    field: ui.TextInput[Any] = ui.TextInput(placeholder=form.hint, max_length=32, custom_id="text")
    modal.add_item(ui.Label(text=form.title, component=field))
    modal.stop()
    return modal


def _files(page: Page, image: bytes | None) -> list[discord.File]:
    files: list[discord.File] = [
        Upload(BytesIO(block.contents), block.name)
        for block in page.blocks
        if isinstance(block, File)
    ]
    if page.picture and image:
        alt = _fitted(page.picture.alt, LONGEST_ALT) if page.is_plain else None
        files.insert(0, Upload(BytesIO(image), page.picture.filename, description=alt))
    return files


def _body(page: Page) -> dict[str, Any]:
    if page.is_plain:
        return {"content": _content(page), "view": _rows(page)}
    return {"view": _layout(page)}


def _content(page: Page) -> str:
    text = _fitted(lines(*(one for one in page.blocks if isinstance(one, str))), LONGEST_CONTENT)
    return tappable([text], LONGEST_CONTENT)[0]


def _texts(page: Page) -> list[str]:
    return tappable([one for one in page.blocks if isinstance(one, str)], LONGEST_TEXTS)


def _rows(page: Page) -> ui.View:
    view = ui.View(timeout=None)
    blocks = (block for block in page.blocks if not isinstance(block, str | Picture | File))
    for at, block in enumerate(blocks):
        for control in _controls(block):
            control.row = at
            view.add_item(control)
    view.stop()
    return view


def _layout(page: Page) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    colour = GOLD if page.highlighted else FELT
    said = iter(_texts(page))
    blocks = (next(said) if isinstance(one, str) else one for one in page.blocks)
    view.add_item(ui.Container(*map(_component, blocks), accent_colour=colour))
    view.stop()  # discord.py keeps no record of a stopped view. Clicks are routed by custom id.
    return view


def _component(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Picture():
            alt = _fitted(block.alt, LONGEST_ALT) or None
            item = discord.MediaGalleryItem(f"attachment://{block.filename}", description=alt)
            return ui.MediaGallery(item)
        case File():
            return ui.File(f"attachment://{block.name}")
    return ui.ActionRow(*_controls(block))


def _controls(block: Row | Menu | MemberPicker | ChannelPicker | RolePicker) -> list[ui.Item[Any]]:
    match block:
        case Menu():
            return [_select(block)]
        case MemberPicker():
            return [ui.UserSelect(custom_id=block.id, placeholder=block.placeholder)]
        case ChannelPicker():
            return [_channel_select(block)]
        case RolePicker():
            return [_role_select(block)]
    return [*map(_button, block)]


def _button(button: Button | Link) -> ui.Button[Any]:
    label = _fitted(button.label, LONGEST_LABEL)
    if isinstance(button, Link):
        return ui.Button(label=label, url=button.url)
    return ui.Button(
        label=label,
        custom_id=button.id,
        style=_STYLES[button.style],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=_fitted(entry.label, LONGEST_ENTRY),
            value=entry.value,
            description=entry.description and _fitted(entry.description, LONGEST_ENTRY),
            emoji=entry.emoji,
            default=entry.chosen,
        )
        for entry in menu.entries
    ]
    placeholder = _fitted(menu.placeholder, LONGEST_ENTRY)
    fewest, most = (0, len(options)) if menu.takes_several else (1, 1)
    return ui.Select(
        custom_id=menu.id,
        placeholder=placeholder,
        options=options,
        min_values=fewest,
        max_values=most,
    )


def _channel_select(picker: ChannelPicker) -> ui.ChannelSelect[Any]:
    kinds = discord.ChannelType
    return ui.ChannelSelect(
        custom_id=picker.id,
        placeholder=picker.placeholder,
        channel_types=[kinds.text, kinds.news, kinds.voice, kinds.stage_voice, kinds.forum],
        min_values=0,
        max_values=picker.most,
        default_values=_chosen(picker.chosen, discord.SelectDefaultValueType.channel),
    )


def _role_select(picker: RolePicker) -> ui.RoleSelect[Any]:
    chosen = (picker.chosen,) if picker.chosen else ()
    return ui.RoleSelect(
        custom_id=picker.id,
        placeholder=picker.placeholder,
        min_values=0,
        default_values=_chosen(chosen, discord.SelectDefaultValueType.role),
    )


def _chosen(
    ids: tuple[int, ...], kind: discord.SelectDefaultValueType
) -> list[discord.SelectDefaultValue]:
    # discord.py passes these ids on as they are, and Discord's schema asks for strings.
    texts: list[Any] = [*map(str, ids)]
    return [discord.SelectDefaultValue(id=one, type=kind) for one in texts]


def _fitted(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
