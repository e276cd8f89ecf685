"""Lists and dicts as source code, in Python or JSON, broken into lines that are easy to read."""

from collections.abc import Callable
from typing import Any

WIDTH = 96
INDENT = "    "


def literal(value: Any, spell: Callable[[Any], str] = repr, margin: str = "", used: int = 0) -> str:
    """`spell` writes every string, so no name can become code. `used` columns are taken."""
    flat, inner = spell(value), margin + INDENT
    if len(margin) + used + len(flat) <= WIDTH or not isinstance(value, list | dict) or not value:
        return flat
    if isinstance(value, dict):
        keyed = ((f"{spell(key)}: ", part) for key, part in value.items())
        lines = [key + literal(part, spell, inner, len(key)) for key, part in keyed]
    else:
        parts = [literal(part, spell, inner) for part in value]
        lines = filled(parts, WIDTH - len(inner))
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{margin}{flat[-1]}"


def filled(parts: list[str], width: int) -> list[str]:
    lines = parts[:1]
    for part in parts[1:]:
        if len(lines[-1]) + len(part) + 2 <= width:
            lines[-1] += f", {part}"
        else:
            lines.append(part)
    return lines


def assignment(name: str, value: Any) -> str:
    return f"{name} = {literal(value, used=len(name) + 3)}"
