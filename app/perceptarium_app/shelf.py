"""Large tables, kept by the hash of their content so that a request need not carry them.

It is only a cache: a client whose table has gone is told so, and sends it again.
"""

import hashlib
import threading
import zlib
from collections import OrderedDict
from typing import Any

from pydantic_core import from_json

from perceptarium import InvalidInputError, Points, StoredPoints

MAX_INFLATED_BYTES = 200_000_000
# Enough for the largest table, with its targets and split. Parsing costs memory for each.
MAX_SEPARATORS = 6_000_000
MOST_TABLES = 64
MOST_CELLS = 6_000_000


class NotStoredError(InvalidInputError):
    """The table was never sent to this process, or has made way for others."""


def inflated(body: bytes) -> bytes:
    """The body itself, unless it is gzip."""
    if not body.startswith(b"\x1f\x8b"):
        return body
    inflater, parts, size = zlib.decompressobj(wbits=31), [], 0
    try:
        while not inflater.eof and (part := inflater.decompress(body, 2**20)):
            body, size = inflater.unconsumed_tail, size + len(part)
            if size > MAX_INFLATED_BYTES:
                cause = f"once inflated it may be at most {MAX_INFLATED_BYTES // 10**6} MB"
                raise InvalidInputError("body", cause)
            parts.append(part)
    except zlib.error:
        raise InvalidInputError("body", "its gzip is damaged") from None
    return b"".join(parts)


def cells_in(points: Points) -> int:
    """Roughly how many numbers' worth of memory they take."""
    if not points.inputs:
        return 0
    target = points.targets[0]
    targets = len(target) if isinstance(target, list) else 1
    return len(points.inputs) * (len(points.inputs[0]) + targets + 2)


class Shelf:
    """The tables that were used last. The newest stays, however large it is."""

    def __init__(self) -> None:
        self.tables: OrderedDict[str, StoredPoints] = OrderedDict()
        self.lock = threading.Lock()

    def find(self, name: str) -> StoredPoints | None:
        with self.lock:
            if name in self.tables:
                self.tables.move_to_end(name)
            return self.tables.get(name)

    def put(self, text: bytes) -> str:
        """Keep the points that this JSON describes, and give its hash."""
        name = hashlib.sha256(text).hexdigest()
        if self.find(name):
            return name
        if text.count(b",") + text.count(b"[") > MAX_SEPARATORS:
            raise InvalidInputError("body", "a table may have at most 5,000,000 cells")
        points = StoredPoints.of(Points.model_validate_json(text))
        with self.lock:
            tables = self.tables
            tables[name] = points
            while len(tables) > 1 and (
                len(tables) > MOST_TABLES or sum(map(cells_in, tables.values())) > MOST_CELLS
            ):
                tables.popitem(last=False)
        return name

    def filled_in(self, body: bytes) -> dict[str, Any] | None:
        """The request with the stored table in its place, or None if it names none."""
        if b'"stored"' not in body:
            return None
        try:
            request: dict[str, Any] = from_json(body)
            holder = request.get("experiment", request)
            kind, name = holder["data"]["kind"], str(holder["data"]["hash"])
        except (ValueError, LookupError, TypeError, AttributeError):
            return None  # validation will say what is wrong
        if kind != "stored":
            return None
        holder["data"] = self.find(name)
        if holder["data"] is None:
            field = "data.hash" if holder is request else "experiment.data.hash"
            raise NotStoredError(field, "this table is not here; send it to /api/v1/points again")
        return request
