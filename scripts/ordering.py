"""Puts a module's like functions side by side, where xz packs them better.

wasm-opt can sort functions only by name. So each is renamed to its place in the order that is wanted.
"""

from __future__ import annotations

import io
from collections.abc import Iterator

HEADER_LENGTH = 8
CUSTOM, IMPORTS, CODE = 0, 2, 10
NAMES = b"\x04name"
FUNCTION_NAMES = 1
# Each copy of a generic function has the same name, but for a hash at its end.
HASH = b"::h"


def named_by_likeness(module: bytes) -> bytes:
    """The copies of a generic function come together, and among them those that end alike."""
    sections = list(read_sections(module[HEADER_LENGTH:]))
    old_names = next(body for kind, body in sections if kind == CUSTOM and body.startswith(NAMES))
    sections.remove((CUSTOM, old_names))

    stream = io.BytesIO(dict(read_sections(old_names[len(NAMES) :]))[FUNCTION_NAMES])
    names = {read_number(stream): read_sized(stream).split(HASH)[0] for _ in range(read_number(stream))}
    # The module imports only functions, and they are numbered first.
    first = read_number(io.BytesIO(dict(sections)[IMPORTS]))
    stream = io.BytesIO(dict(sections)[CODE])
    code = {first + at: read_sized(stream) for at in range(read_number(stream))}

    order = sorted(code, key=lambda index: (names.get(index, b""), code[index][::-1]))
    places = sorted((index, b"%06d" % place) for place, index in enumerate(order))
    new_names = number(len(places)) + b"".join(number(index) + sized(place) for index, place in places)
    sections.append((CUSTOM, NAMES + bytes([FUNCTION_NAMES]) + sized(new_names)))
    return module[:HEADER_LENGTH] + b"".join(bytes([kind]) + sized(body) for kind, body in sections)


def read_sections(data: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(data)
    while kind := stream.read(1):
        yield kind[0], read_sized(stream)


def read_sized(stream: io.BytesIO) -> bytes:
    return stream.read(read_number(stream))


def read_number(stream: io.BytesIO) -> int:
    """LEB128: seven bits to a byte, the lowest first."""
    byte = stream.read(1)[0]
    return byte if byte < 0x80 else byte - 0x80 + (read_number(stream) << 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value % 0x80 + 0x80]) + number(value >> 7)
