"""A link's fragment is `#saved=1.` and then the JSON, deflated by zlib, in URL-safe base64."""

import base64
import binascii
import re
import zlib
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes

from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_UNZIPPED_BYTES

MARK = b"#saved="
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
CHUNK = 1 << 20
DAMAGED = "it is damaged or cut off; some mail and chat programs shorten long links"
NEWER = "it was made by a newer Perceptarium; update this one to open it"


def unpack(link: bytes) -> bytes:
    """The JSON in a link. Spaces, and punctuation from a sentence around it, are passed over."""
    fragment = b"".join(unquote_to_bytes(link.partition(MARK)[2]).split())
    found = re.match(rb"(\d{1,9})\.([\w-]*)", fragment)
    if found and int(found[1]) > 1:
        raise InvalidInputError("link", NEWER)
    try:
        packed = base64.urlsafe_b64decode(found[2] + b"==") if found else b""
    except binascii.Error:
        raise InvalidInputError("link", DAMAGED) from None
    return inflate(packed)


def inflate(packed: bytes) -> bytes:
    """From zlib or gzip. Both have a checksum, so damage cannot pass for other numbers."""
    try:
        # A first pass keeps nothing, so a link that inflates too far takes no memory.
        for _ in inflated(packed):
            pass
        return b"".join(inflated(packed))
    except zlib.error:
        raise InvalidInputError("link", DAMAGED) from None


def inflated(packed: bytes) -> Iterator[bytes]:
    inflater, size = zlib.decompressobj(ZLIB_OR_GZIP), 0
    while not inflater.eof:
        chunk = inflater.decompress(packed, CHUNK)
        packed, size = inflater.unconsumed_tail, size + len(chunk)
        if not (chunk or inflater.eof):
            raise InvalidInputError("link", DAMAGED)
        if size > MAX_UNZIPPED_BYTES:
            raise InvalidInputError("link", f"it unpacks to over {MAX_UNZIPPED_BYTES // 10**6} MB")
        yield chunk
