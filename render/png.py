"""Rows of palette numbers as a PNG file.

Packing is much of what a table's next position costs, and Pillow's takes ten times as long.
"""

import struct

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from zlib_ng import zlib_ng

Pixels = NDArray[np.uint8]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _WITH_PALETTE = 8, 3
# Each takes at least twice as long as the one before.
_PACKERS = ((isal_zlib, 2), (zlib_ng, 2), (zlib_ng, 4), (zlib_ng, 7), (zlib_ng, 9))


def png(rows: Pixels, palette: bytes, most_bytes: int) -> bytes:
    """Packed quickly, unless the picture is so busy that it would come out too large.

    Each row begins with a zero, which says that it is not filtered.
    """
    height, width = rows.shape
    header = struct.pack(">IIBBxxx", width - 1, height, _DEPTH, _WITH_PALETTE)
    start = _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"PLTE", palette)
    for packer, level in _PACKERS:
        data = start + _chunk(b"IDAT", packer.compress(rows.data, level)) + _chunk(b"IEND", b"")
        if len(data) <= most_bytes:
            break
    return data


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = isal_zlib.crc32(kind + body)
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", check)
