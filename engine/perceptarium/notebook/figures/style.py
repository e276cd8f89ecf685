"""The page's colours and shapes, and names made safe for Plotly."""

import colorsys
import html

from plotly.graph_objects import Figure

INK, MUTED, LINE, ACCENT = "#1b2030", "#5a6275", "#e2e5ec", "#4f46e5"
SIGNED = [(0, "#a432b8"), (0.5, "#ffffff"), (1, "#0b8074")]
COLOURS = ["#1f74d0", "#ec8209", "#d63f73", "#3d4657", "#86a80b", "#3db4e6", "#8c5626", "#d1b000"]
SHAPES = ["circle", "triangle-up", "square", "diamond", "triangle-down", "pentagon", "star"]
LONGEST_LABEL = 60


def plain(name: str) -> str:
    """Plotly reads tags in any text, and in a notebook $…$ as LaTeX."""
    line = " ".join(name.split())
    short = line if len(line) <= LONGEST_LABEL else f"{line[: LONGEST_LABEL - 1]}…"
    return html.escape(short, quote=False).replace("$", "&#36;")


def colour(k: int, strength: float = 1) -> str:
    """Class k's colour, faded towards white."""
    rgb = list(bytes.fromhex(COLOURS[k][1:])) if k < len(COLOURS) else further_colour(k)
    return f"rgb({','.join(str(round(255 + strength * (part - 255))) for part in rgb)})"


def further_colour(k: int) -> list[int]:
    """Steps of the golden angle keep any number of hues apart."""
    return [round(255 * part) for part in colorsys.hsv_to_rgb(0.382 * k % 1, 0.75, 0.75)]


def styled(figure: Figure, title: str, note: str = "", height: int = 520) -> Figure:
    figure.update_layout(
        template="none",
        title={"text": title, "subtitle": {"text": note}, "x": 0.02, "font": {"color": INK}},
        font={"family": "system-ui, sans-serif", "color": MUTED},
        height=height,
        margin={"l": 64, "r": 24, "t": 88, "b": 56},
    )
    return figure.update_xaxes(gridcolor=LINE, zeroline=False).update_yaxes(
        gridcolor=LINE, zeroline=False
    )
