r"""Markdown and LaTeX to HTML and MathML, with slots that the page fills with live numbers.

In a formula, \live{path} is a number from the present frame, \signed{path} has its + or − in
front, and \factor{path} is in brackets when negative. \live{path:3} asks for three decimals.
In a path, `now` is the step of a recording that is on show.
"""

import html
import re
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

SLOT = re.compile(r"\\(live|signed|factor)\{([\w.]+)(?::(\d))?\}")
NOW = re.compile(r"\.now\b")
# The converter knows nothing of slots, so each passes through it as a number that no one writes.
FIRST_STAND_IN = 918273000
CHARACTER_CODE = re.compile(r"&#x[0-9A-Fa-f]+;")
PUNCTUATED = re.compile(r'<span class="math inline">(?:(?!</span>).)*</span>[.,:;?!)]+')
FUNCTIONS = {"cos", "det", "exp", "ln", "log", "max", "min", "sin", "tan", "tanh"}
# Commands that would let a formula act on the page, by the attribute that each sets.
BARRED = {"href": r"\href", "class": r"\class", "style": r"\style"}


def live_paths(*texts: str) -> list[str]:
    """With the playhead at the start of any recording."""
    return [NOW.sub(".0", slot[2]) for text in texts for slot in SLOT.finditer(text)]


def space_functions(row: Element) -> None:
    """TeX sets a thin space between log and its neighbours, and browsers do not."""

    def names_function(element: Element) -> bool:
        return element.tag == "mi" and element.text in FUNCTIONS

    for place, pair in reversed(list(enumerate(pairwise(row), 1))):
        if any(map(names_function, pair)) and not {"mo", "mspace"} & {each.tag for each in pair}:
            row.insert(place, Element("mspace", width="0.167em"))


def to_mathml(latex: str, block: bool, as_written: str) -> str:
    try:
        root = convert_to_element(latex, display="block" if block else "inline")
    # The converter's exceptions have no common base.
    except Exception as error:
        cause = type(error).__name__
        raise ValueError(f"the formula {as_written} is malformed ({cause})") from None
    for element in root.iter():
        text = element.text or ""
        if re.fullmatch(r"\\[a-zA-Z]+", text):
            raise ValueError(f"the formula {as_written} has an unknown command, {text}")
        for name in BARRED.keys() & element.attrib.keys():
            raise ValueError(f"in the formula {as_written}, {BARRED[name]} cannot be used")
        element.text = CHARACTER_CODE.sub(lambda code: html.unescape(code[0]), text)
    for row in list(root.iter("mrow")):
        space_functions(row)
    # The converter's own way of writing the tree out would turn text back into markup.
    return tostring(root, encoding="unicode", method="html")


def formula(latex: str, block: bool = False) -> str:
    slots: list[re.Match[str]] = []

    def stand_in(slot: re.Match[str]) -> str:
        slots.append(slot)
        return f"{{{FIRST_STAND_IN + len(slots)}}}"

    mathml = to_mathml(SLOT.sub(stand_in, latex), block, latex)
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
    .use(dollarmath_plugin, renderer=inline_formula, allow_labels=False)
)


def without_stray_slots(rendered: str) -> str:
    if slot := SLOT.search(rendered):
        raise ValueError(f"{slot[0]} must stand inside a formula, between dollar signs")
    return rendered


def with_punctuation_held(rendered: str) -> str:
    """A browser would otherwise start a line with the comma that follows a formula."""
    return PUNCTUATED.sub(r'<span class="unbroken">\g<0></span>', rendered)


def paragraphs(text: str) -> str:
    return with_punctuation_held(without_stray_slots(MARKDOWN.render(text)))


def phrase(text: str) -> str:
    return with_punctuation_held(without_stray_slots(MARKDOWN.renderInline(text)))
