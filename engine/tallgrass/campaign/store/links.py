"""Data that travels in a link: versioned JSON, as raw deflate in base64url.

It follows `#NAME=`, or in the players' link just `#`.
"""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, TypeVar

from tallgrass.campaign.store.json_text import FileError, compact, parsed
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError, structure, unstructure

VERSION = 1
LARGEST_LINK = 500_000  # bytes, once inflated
DAMAGED = "That link is cut short or damaged. Ask for it again."
TOO_LARGE = f"That link holds more than {LARGEST_LINK // 1000} KB."
_UNCHECKED = ("version", "made", "check")

T = TypeVar("T")


def _check(plain: dict[str, Any]) -> int:
    """Deflate has no checksum, so one wrong character could pass for other data."""
    return zlib.crc32(compact({k: v for k, v in plain.items() if k not in _UNCHECKED}).encode())


def as_json(record: object, version: int = VERSION) -> str:
    plain = unstructure(record, sparse=True)
    return compact({"version": version, **plain, "check": _check(plain)})


def from_json(text: str, kind: type[T], newest: int = VERSION) -> T:
    """Each version up to the `newest` only adds keys. Raises RefusedError."""
    if len(text) > LARGEST_LINK:
        raise RefusedError("", TOO_LARGE)
    try:
        plain = structure(dict[str, Any], parsed(text))
        if type(version := plain.pop("version", None)) is int and version > newest:
            raise RefusedError("", "That link is from a newer Tall Grass. Reload this page.")
        known = version in range(1, newest + 1)
        if known and plain.pop("check", _check(plain)) == _check(plain):
            return structure(kind, plain)
    except (FileError, DataError):
        pass
    raise RefusedError("", DAMAGED)


def deflated(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode().rstrip("=")


def inflated(data: str) -> str:
    """Whatever follows the data's own end is ignored. Raises RefusedError."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    whole_bytes = data[: len(data) - (len(data) % 4 == 1)]
    try:
        content = inflater.decompress(urlsafe_b64decode(whole_bytes + "=="), LARGEST_LINK + 1)
        if len(content) > LARGEST_LINK:
            raise RefusedError("", TOO_LARGE)
        if inflater.eof:
            return content.decode()
    except (binascii.Error, zlib.error, UnicodeError):
        pass
    raise RefusedError("", DAMAGED)


def pack(name: str, record: object) -> str:
    """Raises RefusedError rather than make a link that could not be opened."""
    if len(text := as_json(record)) > LARGEST_LINK:
        raise RefusedError("", f"A link holds up to {LARGEST_LINK // 1000} KB.")
    return f"#{name}={deflated(text)}"


def found(name: str, text: str) -> re.Match[str] | None:
    return re.search(rf"#{name}=([\w-]*)", text, re.ASCII)


def unpack(link: re.Match[str], kind: type[T]) -> T:
    """Raises RefusedError."""
    return from_json(inflated(link[1]), kind)
