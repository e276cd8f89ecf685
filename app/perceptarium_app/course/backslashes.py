"""Between double quotes TOML takes LaTeX's backslashes for its own: \\theta is a tab and "heta"."""

import re

FIX = (
    "Put the text between single quotes ('…', or '''…''' for several lines), "
    "or double each backslash"
)
ESCAPES = {"\b": r"\b", "\t": r"\t", "\n": r"\n", "\f": r"\f", "\r": r"\r"}
# A tab may indent a line and a line may end, so those two are judged by what is round them.
CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f]|(?<=[^\n\t])\t(?=[a-z])"
    r"|\t(?=(?:heta|au|imes|ext[a-z]*|anh|ilde|frac)(?![a-z]))"
)
LINE_END = re.compile(r"\n(?=(?:abla|u|eq|otin)(?![a-z]))")
FORMULA = re.compile(r"\$+[^$]*\$+")
TOML_FAULTS = ("Unescaped '\\'", "Invalid hex value")


def intact(text: str) -> str:
    """The text, unless one of its commands has been turned into a control character."""
    found = CONTROL.search(text)
    for formula in FORMULA.finditer(text):
        found = found or LINE_END.search(text, *formula.span())
    if not found:
        return text
    if found[0] not in ESCAPES:
        raise ValueError(f"it has the control character U+{ord(found[0]):04X}. Remove it")
    command = ESCAPES[found[0]] + re.split("[^a-zA-Z]", text[found.end() :], maxsplit=1)[0]
    raise ValueError(f"between double quotes, {command} starts with a control character. {FIX}")


def with_fix(cause: str) -> str:
    """What the TOML reader said, and the way out if a backslash is to blame."""
    return f"{cause}. {FIX}" if cause.startswith(TOML_FAULTS) else cause
