r"""Markdown and LaTeX to HTML and MathML, with slots that the page fills with live numbers.

In a formula, \live{path} is a number from the present frame, \signed{path} has its + or − in
front, and \factor{path} is in brackets when negative. \live{path:3} asks for three decimals.
"""

import html
import re
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

SLOT = re.compile(r"\\(live|signed|factor)\{([\w.]+)(?::(\d))?\}")
# The converter knows nothing of slots, so each passes through it as a number that no one writes.
FIRST_STAND_IN = 918273000
TAG = re.compile(r"<(?!/?m[a-z]+(?: [a-z]+=\"[^\"<>]*\")* ?/?>)|<(?=/?(?:meta|main|map|menu)\b)")


def live_paths(*texts: str) -> list[str]:
    return [slot[2] for text in texts for slot in SLOT.finditer(text)]


def formula(latex: str, block: bool = False) -> str:
    slots: list[re.Match[str]] = []

    def stand_in(slot: re.Match[str]) -> str:
        slots.append(slot)
        return f"{{{FIRST_STAND_IN + len(slots)}}}"

    try:
        mathml: str = convert(SLOT.sub(stand_in, latex), display="block" if block else "inline")
    # The converter's exceptions have no common base.
    except Exception as error:
        raise ValueError(f"the formula {latex} is malformed ({type(error).__name__})") from None
    if unknown := re.search(r">(\\[a-zA-Z]+)<", mathml):
        raise ValueError(f"the formula {latex} has an unknown command, {unknown[1]}")
    # It also passes the contents of \text on unescaped.
    mathml = TAG.sub("&lt;", mathml)
    for number, slot in enumerate(slots, FIRST_STAND_IN + 1):
        style, path, decimals = slot.groups("")
        data = f'data-live="{html.escape(path)}" data-style="{style}" data-decimals="{decimals}"'
        mathml, count = re.subn(f"<mn[^>]*>{number}</mn>", f"<mn {data}></mn>", mathml)
        if not count:
            raise ValueError(f"in the formula {latex}, {slot[0]} must stand outside any text")
    return mathml


def inline_formula(latex: str, options: dict[str, Any]) -> str:
    return formula(latex, block=options["display_mode"])


MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .disable("image")
    .use(dollarmath_plugin, renderer=inline_formula)
)


def paragraphs(text: str) -> str:
    return str(MARKDOWN.render(text))


def phrase(text: str) -> str:
    return str(MARKDOWN.renderInline(text))
