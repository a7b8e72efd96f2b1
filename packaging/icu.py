"""Cuts down ICU's data, the largest file of Qt on Linux, to what sorting and changing case need.

Qt loses legacy codecs and the long names of time zones, which the program does not use.
"""

import re
import struct
import subprocess
from pathlib import Path

from contents import Entry

# Names of currencies, languages, regions, units and zones; rules to break, spell out and transliterate text.
UNUSED = re.compile(rb"/(curr|lang|region|unit|zone|brkitr|rbnf|translit)/|\.cnv$")


def slim(entry: Entry, folder: Path) -> Entry:
    """The entry as it is, unless it is ICU's data library: that is linked again, in the folder."""
    place, source, kind = entry
    name = re.fullmatch(r"libicudata\.so\.(\d+)", Path(place).name)
    if not name or kind != "BINARY":
        return entry

    def run(*command: str) -> None:
        subprocess.run(command, cwd=folder, check=True)

    symbol, data = f"icudt{name[1]}_dat", folder / "icu.dat"
    run("objcopy", "--output-target=binary", "--only-section=.rodata", source, data.name)
    data.write_bytes(_without_unused(data.read_bytes()))
    assembly = f'.section .rodata\n.balign 16\n.globl {symbol}\n{symbol}: .incbin "{data.name}"\n'
    (folder / "icu.s").write_text(assembly)
    run("as", "--noexecstack", "-o", "icu.o", "icu.s")
    run("ld", "-shared", "-soname", name[0], "-o", name[0], "icu.o")
    return place, str(folder / name[0]), kind


def _without_unused(data: bytes) -> bytes:
    """After its header, the data is a count, offsets of each item's name and body, the names, the bodies."""
    (header_size,) = struct.unpack_from("H", data)
    header, table = data[:header_size], data[header_size:]
    (count,) = struct.unpack_from("I", table)
    offsets = struct.unpack_from(f"{2 * count}I", table, 4)
    items = {
        name: table[start:end]
        for at, start, end in zip(offsets[::2], offsets[1::2], [*offsets[3::2], len(table)], strict=True)
        if not UNUSED.search(name := table[at : table.index(0, at)])
    }
    names = b"".join(name + b"\0" for name in items)
    name_at = 4 + 8 * len(items)
    names += bytes(-(name_at + len(names)) % 16)  # Bodies are aligned, and padded already.
    body_at = name_at + len(names)
    index = [len(items)]
    for name, body in items.items():
        index += name_at, body_at
        name_at += len(name) + 1
        body_at += len(body)
    return b"".join([header, struct.pack(f"{len(index)}I", *index), names, *items.values()])
