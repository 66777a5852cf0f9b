"""A palette image as a PNG file, packed by ISA-L.

Packing is most of what a table's next position costs, and Pillow's takes four times as long.
"""

import struct
from io import BytesIO

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _WITH_PALETTE = 8, 3


def png(image: Image.Image, most_bytes: int) -> bytes:
    """Packed quickly, unless the picture is so busy that it would come out too large."""
    data = _quickly(image)
    for level in (5, 9):
        if len(data) <= most_bytes:
            break
        file = BytesIO()
        image.save(file, "PNG", compress_level=level)
        data = file.getvalue()
    return data


def _quickly(image: Image.Image) -> bytes:
    # Each row begins with the number of its filter. A column of zeros says that none is used.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _DEPTH, _WITH_PALETTE),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": isal_zlib.compress(rows, 2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(map(_chunk, chunks, chunks.values()))


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = isal_zlib.crc32(kind + body)
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", check)
