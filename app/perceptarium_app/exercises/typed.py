"""Numbers and names as students type them."""

import re
from fractions import Fraction
from unicodedata import normalize

SIGNS = str.maketrans("−–—‐‒⁄∕,·", "-----//..")
DECIMAL = r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9])?"
NUMBER = re.compile(rf"({DECIMAL})(?:/({DECIMAL}))?")
SPACE_AT_SIGN = re.compile(r"\s*([+/-])\s*")
ACCENTS = re.compile("[\u0300-\u036f\u200b\ufeff]")


def read_number(text: str) -> Fraction | None:
    """0.5, .5, 0,5, 1/2 and ½ are all a half. A comma is always the decimal mark."""
    # NFKC would turn 1½ into 11/2, and 2² into 22.
    if re.search(r"\d[¼-¾⅐-⅞]|[²³¹⁰-⁹]", text):
        return None
    plain = SPACE_AT_SIGN.sub(r"\1", normalize("NFKC", text).translate(SIGNS).strip())
    if not (found := NUMBER.fullmatch(plain)):
        return None
    above, below = Fraction(found[1]), Fraction(found[2] or 1)
    return above / below if below and abs(above / below) < 10**18 else None


def identity(name: str) -> str:
    """What decides a sheet. Case, accents and spacing do not, and "Last, First" is "First Last"."""
    plain = ACCENTS.sub("", normalize("NFKD", name).casefold()).translate({0x131: "i", 0x2019: "'"})
    last, _, first = plain.partition(",")
    return " ".join(f"{first} {last}".split())
