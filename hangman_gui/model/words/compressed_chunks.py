"""A list's text in compressed chunks, most of which stay the same when the list is edited."""

import zlib

CHUNK = 2**15  # A chunk holds between one and three times this many bytes of text.


def pack(text: str) -> list[bytes]:
    """Cut a text into compressed chunks.

    Each cut follows the line with the least checksum in its stretch, so the cuts after an edit stay put.
    """
    data, start, chunks = text.encode(), 0, []
    while start < len(data):
        stretch = start + CHUNK
        lines = data[stretch : stretch + 2 * CHUNK].split(b"\n")[1:-1]
        if len(data) - start <= 3 * CHUNK or not lines:
            end = start + 3 * CHUNK
        else:
            line = b"\n%b\n" % min(lines, key=zlib.crc32)
            end = data.index(line, stretch) + len(line)
        chunks.append(zlib.compress(data[start:end], 1))
        start = end
    return chunks
