"""Rows of palette numbers as a PNG file.

Packing is much of what a table's next position costs, and Pillow's takes ten times as long.
"""

import struct
from itertools import product

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from zlib_ng import zlib_ng

Pixels = NDArray[np.uint8]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _WITH_PALETTE = 8, 3
_ZLIB_START, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_BARE = -15  # asks for deflate's blocks with no start or end
_REACH = 2**15  # bytes; how far back deflate looks
_BAND = 175  # rows
_HARDER = (5, 9)  # levels of zlib-ng; even the first takes several times as long as isal


def png(rows: Pixels, palette: bytes, most_bytes: int) -> bytes:
    """Each row begins with a zero, which says that it is not filtered."""
    height, width = rows.shape
    header = struct.pack(">IIBBxxx", width - 1, height, _DEPTH, _WITH_PALETTE)
    start = _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"PLTE", palette)
    check = struct.pack(">I", zlib_ng.adler32(rows.data))

    def file(blocks: bytes) -> bytes:
        stream = b"".join((_ZLIB_START, blocks, _LAST_BLOCK, check))
        return b"".join((start, _chunk(b"IDAT", stream), _chunk(b"IEND", b"")))

    return file(_packed(rows, most_bytes - len(file(b""))))


def _packed(rows: Pixels, room: int) -> bytes:
    """Quickly, and then if it is too large, its busiest bands again with more care."""
    bands = [rows[top : top + _BAND].data for top in range(0, len(rows), _BAND)]
    quick = isal_zlib.compressobj(2, wbits=_BARE)
    packed = [quick.compress(band) + quick.flush(isal_zlib.Z_SYNC_FLUSH) for band in bands]
    busiest = sorted(range(len(bands)), key=lambda at: -len(packed[at]))
    for level, at in product(_HARDER, busiest):
        if sum(map(len, packed)) <= room:
            break
        before = bands[at - 1].cast("B")[-_REACH:] if at else b""
        slow = zlib_ng.compressobj(level, wbits=_BARE, zdict=before)
        packed[at] = slow.compress(bands[at]) + slow.flush(zlib_ng.Z_SYNC_FLUSH)
    return b"".join(packed)


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = isal_zlib.crc32(body, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(body)), kind, body, struct.pack(">I", check)))
