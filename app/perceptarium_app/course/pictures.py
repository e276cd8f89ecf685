"""The picture on a lecturer's own lesson. It is shown as an image, in which no script can run."""

import re
from base64 import b64encode
from pathlib import Path
from xml.etree.ElementTree import ParseError, SubElement, fromstring, tostring

from perceptarium_app import assets

SVG = "http://www.w3.org/2000/svg"
MOST_BYTES = 500_000
USUAL = """<svg viewBox="0 0 200 110">
<path d="M60 32L104 55L60 78M104 55H146" fill="none" stroke="var(--line-strong)" stroke-width="2"/>
<circle cx="60" cy="32" r="9" fill="var(--class-0)"/>
<circle cx="60" cy="78" r="9" fill="var(--class-1)"/>
<circle cx="104" cy="55" r="14" fill="var(--accent)"/>
<circle cx="146" cy="55" r="6" fill="var(--ink)"/>
</svg>"""


def theme_colours() -> str:
    """An image cannot see the page's tokens, so it gets a copy of the light and the dark ones."""
    blocks = assets.files()["css/tokens.css"].decode().split("}")[:2]
    light, dark = ("".join(re.findall(r"--[\w-]+: #\w+;", block)) for block in blocks)
    return f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"


def as_image(file: Path) -> str:
    if file.stat().st_size > MOST_BYTES:
        raise ValueError(f"{file.name} is larger than {MOST_BYTES // 1000} kB")
    try:
        root = fromstring(file.read_bytes())
    except (ParseError, LookupError) as error:
        raise ValueError(f"{file.name} is not well-formed SVG ({error})") from None
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise ValueError(f"{file.name} does not start with <svg>")
    if root.tag == "svg":
        root.set("xmlns", SVG)
    SubElement(root, f"{{{SVG}}}style").text = theme_colours()
    return f'<img alt="" src="data:image/svg+xml;base64,{b64encode(tostring(root)).decode()}">'
