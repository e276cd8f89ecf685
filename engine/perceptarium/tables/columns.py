"""What a column holds: numbers, categories or dates."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from unicodedata import normalize

import numpy as np

from perceptarium.arrays import Flags, Floats
from perceptarium.limits import LARGEST_NUMBER
from perceptarium.tables.numbers import MISSING, is_missing, number_in, plain_numbers
from perceptarium.tables.options import Decimal

Kind = Literal["number", "text", "date"]
MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DAY = r"\d{1,2}(st|nd|rd|th|\.)?"
DATE = re.compile(
    rf"([a-z]+,? )?(\d{{1,4}}[-/.]\d{{1,2}}[-/.]\d{{1,4}}|\d{{4}}-\d\d$|\d{{1,2}}:\d\d"
    rf"|({DAY}[- ])?{MONTH}[- ,]+({DAY},? )?\d{{2,4}})(?!\d)",
    re.I,
)


@dataclass(frozen=True)
class Column:
    name: str
    named: bool  # by the file
    kind: Kind
    values: Floats  # a number, or a place among the levels; NaN where it is missing
    levels: list[str]  # the different texts, in order
    note: str | None = None  # what was done to read it
    fault: str | None = None  # why it cannot be used as it is

    @cached_property
    def missing(self) -> Flags:
        return np.isnan(self.values)

    @cached_property
    def distinct(self) -> Floats:
        return np.unique(self.values[~self.missing])

    @cached_property
    def whole(self) -> bool:
        return bool((self.distinct == np.floor(self.distinct)).all())

    def label(self, value: float) -> str:
        if self.kind == "number":
            return repr(float(value) + 0.0).removesuffix(".0")
        return self.levels[int(value)]


@dataclass(frozen=True)
class Reader:
    lines: list[int]
    decimal: Decimal
    match_case: bool

    def read(self, name: str, named: bool, cells: Sequence[str], categories: bool) -> Column:
        values = None if categories else plain_numbers(cells, self.decimal)
        fault = None
        if values is None:
            counts = Counter(cells)
            present = {cell: count for cell, count in counts.items() if not is_missing(cell)}
            numbers = {cell: number_in(cell, self.decimal) for cell in present}
            strays = [cell for cell, number in numbers.items() if number is None]
            # A few codes such as 1, 2, 3+ are categories; many numbers among words are a slip.
            few_codes = len(present) <= 10 and all(present[cell] > 1 for cell in strays)
            mostly_words = 2 * sum(present[cell] for cell in strays) >= sum(present.values())
            if categories or (strays and (few_codes or mostly_words)):
                return self.read_words(name, named, cells, counts)
            values = np.array(list(map(numbers.get, cells)), dtype=np.float64)
            if strays:
                fault = (
                    f"line {self.lines[cells.index(strays[0])]} has “{strays[0][:40]}” in column "
                    f"{name}, among numbers with a decimal {self.decimal}"
                )
        huge = np.flatnonzero(np.abs(values) > LARGEST_NUMBER)
        if len(huge):
            fault = f"line {self.lines[huge[0]]} has a number beyond ±1e30 in column {name}"
            values[huge] = np.nan
        return Column(name, named, "number", values, [], fault=fault)

    def read_words(
        self, name: str, named: bool, cells: Sequence[str], counts: Counter[str]
    ) -> Column:
        """Spellings that differ only in case, spacing or a full stop are one, the commonest."""
        keys: dict[str, str] = {}
        spelling: dict[str, str] = {}
        merged = None
        for cell, _ in counts.most_common():
            word = " ".join(cell.split())
            if word.casefold() not in MISSING:
                key = normalize("NFKC", word).replace("−", "-").removesuffix(".")
                key = keys[cell] = key if self.match_case else key.casefold()
                if spelling.setdefault(key, word) != word:
                    merged = f"“{word[:40]}” is read as “{spelling[key][:40]}”"
        order = sorted(spelling, key=natural_order)
        places = {key: place for place, key in enumerate(order)}
        codes = {cell: places[key] for cell, key in keys.items()}
        values = np.array(list(map(codes.get, cells)), dtype=np.float64)
        some = order[:: 1 + len(order) // 50]
        kind: Kind = (
            "date" if 2 * sum(bool(DATE.match(key)) for key in some) > len(some) else "text"
        )
        return Column(name, named, kind, values, [spelling[key] for key in order], merged)


def natural_order(word: str) -> tuple[float, list[str]]:
    """Numbers go by value, "class 2" comes before "class 10", and − before +."""
    number = number_in(word, "point")
    parts = re.split(r"(\d+)", word.replace("+", "~"))
    padded = [part.zfill(20) if part.isdigit() else part for part in parts]
    return np.inf if number is None else number, padded
