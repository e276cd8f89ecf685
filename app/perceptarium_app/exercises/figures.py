"""Figures as SVG, which exercise.css colours for either theme and for paper."""

from collections.abc import Iterable, Sequence
from html import escape

from perceptarium_app.exercises.engine_calls import Rows
from perceptarium_app.exercises.writing import plain, score


def svg(width: float, height: float, summary: str, parts: Iterable[str]) -> str:
    size = f'viewBox="0 0 {width:g} {height:g}" width="{width:g}" height="{height:g}"'
    return f'<svg {size} role="img" aria-label="{escape(summary)}">{"".join(parts)}</svg>'


def text(x: float, y: float, words: str, kind: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" class="{kind}">{escape(words).replace("-", "−")}</text>'


def path(kind: str, *places: Sequence[float], closed: bool = False) -> str:
    steps = "L".join(f"{x:.1f} {y:.1f}" for x, y in places)
    return f'<path class="{kind}" d="M{steps}{"Z" * closed}"/>'


def instance(x: float, y: float, label: float) -> str:
    if label:
        return path("second", (x, y - 7), (x + 6.5, y + 5), (x - 6.5, y + 5), closed=True)
    return f'<circle class="first" cx="{x:g}" cy="{y:g}" r="5.5"/>'


def listed(points: Rows) -> str:
    return ", ".join(f"({', '.join(map(plain, point))})" for point in points)


class Plane:
    """Squared paper from `low` to `right` and `top`."""

    def __init__(self, low: int, right: int, top: int, unit: int) -> None:
        self.low, self.right, self.top, self.unit = low, right, top, unit
        self.parts: list[str] = []
        for x in range(low, right + 1):
            self.line("grid" if x else "axis", (x, low), (x, top))
            self.parts.append(text(self.at(x, low)[0], self.at(x, low)[1] + 17, str(x), "tick"))
        for y in range(low, top + 1):
            self.line("grid" if y else "axis", (low, y), (right, y))
            self.parts.append(text(13, self.at(low, y)[1], str(y), "tick"))

    def at(self, x: float, y: float) -> tuple[float, float]:
        return 30 + (x - self.low) * self.unit, 26 + (self.top - y) * self.unit

    def line(self, kind: str, *places: Sequence[float], closed: bool = False) -> None:
        self.parts.append(path(kind, *(self.at(*place) for place in places), closed=closed))

    def points(self, inputs: Rows, labels: Sequence[float]) -> None:
        self.parts += [instance(*self.at(*x), r) for x, r in zip(inputs, labels, strict=True)]

    def boundary(self, w: Sequence[float]) -> None:
        """The line, with its positive side shaded."""
        low, right, top = self.low, self.right, self.top
        corners = [(low, low), (right, low), (right, top), (low, top)]
        side: list[Sequence[float]] = []
        ends = []
        for p, q in zip(corners, corners[1:] + corners[:1], strict=True):
            a, b = score(w, p), score(w, q)
            side += [p] if a > 0 else []
            if (a > 0) != (b > 0):
                ends.append([p[j] + (q[j] - p[j]) * a / (a - b) for j in (0, 1)])
                side.append(ends[-1])
        if ends:
            self.line("wash", *side, closed=True)
            self.line("boundary", *ends)

    def drawn(self, summary: str, title: str = "") -> str:
        x, y = self.at(self.right, self.low)
        names = [text(x + 20, y, "x₁"), text(30, 9, "x₂"), text(x / 2 + 15, 9, title, "title")]
        return svg(x + 32, y + 26, summary, self.parts + names)


def network(w: Rows, v: Sequence[float]) -> str:
    """Two inputs, two hidden units and an output, with each bias beside its unit."""
    inputs, hidden, output = [(20, 50), (20, 150)], [(180, 50), (180, 150)], (290, 100)
    links = [
        (inputs[j], hidden[h], w[h][j + 1], 0.72 if h != j else 0.5) for h in (0, 1) for j in (0, 1)
    ]
    links += [(hidden[h], output, v[h + 1], 0.5) for h in (0, 1)]
    parts = [path("axis", p, q) for p, q, _, _ in links]
    for p, q, weight, share in links:
        x, y = (p[j] + share * (q[j] - p[j]) for j in (0, 1))
        parts.append(f'<rect class="gap" x="{x - 22:g}" y="{y - 9:g}" width="44" height="18"/>')
        parts.append(text(x, y, plain(weight), "title"))
    for (x, y), name in zip([*inputs, *hidden, output], ["x₁", "x₂", "z₁", "z₂", "y"], strict=True):
        parts += [f'<circle class="node" cx="{x}" cy="{y}" r="17"/>', text(x, y, name)]
    for x, y, bias in ((180, 20, w[0][0]), (180, 181, w[1][0]), (294, 131, v[0])):
        parts.append(text(x, y, f"bias {plain(bias)}", "title"))
    summary = f"Weights, bias first: {listed(w)} for the hidden units, {listed([v])} for the output"
    return svg(330, 196, summary, parts)


def number_line(
    xs: Sequence[float], labels: Sequence[int], query: float, window: Sequence[float] = ()
) -> str:
    def at(x: float) -> float:
        return 15 + 30 * x

    parts = [path("axis", (at(0), 62), (at(10), 62))]
    if window:
        left, right = map(at, window)
        parts.append(path("wash", (left, 18), (right, 18), (right, 62), (left, 62), closed=True))
    for x in range(11):
        parts += [path("axis", (at(x), 62), (at(x), 67)), text(at(x), 78, str(x), "tick")]
    parts += [path("query", (at(query), 18), (at(query), 62)), text(at(query), 8, "query")]
    parts += [instance(at(x), 50 - 18 * r, r) for x, r in zip(xs, labels, strict=True)]
    return svg(330, 88, "The table’s instances on a line: circles are A, and triangles B", parts)
