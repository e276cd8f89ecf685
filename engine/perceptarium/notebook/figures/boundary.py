"""The network's answers, with the points on top."""

from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from perceptarium.arrays import Floats
from perceptarium.errors import InvalidInputError
from perceptarium.exports.blueprint import target_names
from perceptarium.network.evaluation import classes_of
from perceptarium.notebook.figures.plane import choose_axes, held_note
from perceptarium.notebook.figures.style import INK, SHAPES, colour, plain, styled
from perceptarium.run import Run
from perceptarium.views.boundary import find_boundary
from perceptarium.views.grids import Plane
from perceptarium.views.request import Views

SIZE, MOST_POINTS = 140, 3_000


def boundary_figure(run: Run, x: str | int | None, y: str | int | None, output: int) -> Figure:
    dataset, figure, targets = run.dataset, Figure(), target_names(run)
    if not 0 <= output < len(targets):
        raise InvalidInputError("output", f"targets are counted from 0 to {len(targets) - 1}")
    units = run.predictor.layer(run.net.depth)
    at_points = np.split(run.predictor.values(run.examples.inputs, units, scores=True), 2)
    if run.experiment.data.kind == "series":
        return series_figure(run, classes_of(at_points[1]) if dataset.classes else at_points[0][0])
    axes = choose_axes(run, x, y)
    plane = Plane(run, Views(axes=(axes[0], axes[-1])), SIZE)
    steps = [np.linspace(low, high, SIZE) for low, high in plane.bounds]
    outputs, scores = np.split(plane.maps(units, scores=True), 2)
    titles = [plain(dataset.input_names[j]) for j in axes]
    places, target = dataset.inputs[:, axes], dataset.targets[:, output]
    shown = np.random.default_rng(0).permutation(len(places)) < MOST_POINTS

    if dataset.classes:
        chances = np.concatenate([1 - outputs, outputs]) if len(outputs) == 1 else outputs
        if len(axes) == 2:
            add_regions(figure, steps, chances, find_boundary(scores, plane.bounds))
        else:
            for k, curve in enumerate(chances):
                figure.add_scatter(x=steps[0], y=curve, line_color=colour(k), **member(run, k))
            # Each class's points get a row of their own, beneath the curves.
            places = np.column_stack([places, -0.06 * (1 + target)])
            figure.update_yaxes(title="Output for each class", tickvals=[0, 0.5, 1])
        add_classes(figure, run, places, shown, classes_of(at_points[1]) != dataset.labels)
    else:
        name = plain(targets[output])
        if len(axes) == 2:
            figure.add_heatmap(x=steps[0], y=steps[1], z=outputs[output], coloraxis="coloraxis")
            figure.update_traces(zsmooth="best", name="").update_layout(
                coloraxis={"colorscale": "Viridis", "colorbar_title": name}, showlegend=False
            )
        else:
            places = np.column_stack([places, target])
            figure.update_yaxes(title=name)
        for label, held in (("Training", False), ("Test", True)):
            rows = shown & (dataset.test == held)
            if len(axes) == 1:
                add_points(figure, places[rows], "circle", held, {"color": colour(0)}, name=label)
            else:  # a hollow point would vanish where the fit is good
                style = {"color": target[rows], "coloraxis": "coloraxis"}
                add_points(figure, places[rows], SHAPES[2 * held], False, style, name=label)
        if len(axes) == 1:
            figure.add_scatter(x=steps[0], y=outputs[output], line_color=INK, name="Network")

    for axis, title, bounds in zip("xy", titles, plane.bounds, strict=False):
        figure.update_layout({f"{axis}axis": {"title": title, "range": bounds}})
    look = "hollow" if dataset.classes or len(axes) == 1 else "square"
    notes = [
        held_note(run),
        f"Test points are {look}." * bool(dataset.test.any()),
        f"{MOST_POINTS:,} of {len(places):,} points are drawn." * (not shown.all()),
    ]
    title = "Decision boundary" if dataset.classes else "Fit"
    return styled(figure, title, " ".join(filter(None, notes)))


def member(run: Run, k: int, listed: bool = False) -> dict[str, Any]:
    name = plain((run.dataset.classes or [])[k])
    return {"name": name, "legendgroup": str(k), "showlegend": listed}


def add_regions(figure: Figure, steps: list[Floats], chances: Floats, ends: Floats) -> None:
    """Class k owns the stretch from k to k + 1 of one colour scale, and deepens along it."""
    count, (second, best) = len(chances), np.sort(chances, axis=0)[-2:]
    shades = chances.argmax(axis=0) + 0.01 + 0.98 * (best - second)
    scale = [((k + e) / count, colour(k, 0.04 + 0.26 * e)) for k in range(count) for e in (0, 1)]
    field = {"x": steps[0], "y": steps[1], "z": shades.astype(np.float32), "hoverinfo": "skip"}
    figure.add_heatmap(**field, colorscale=scale, zmin=0, zmax=count, showscale=False)
    gaps = np.full(ends.shape[1], np.nan)
    x, y = (np.column_stack([ends[i], ends[i + 2], gaps]).ravel() for i in (0, 1))
    line = {"color": INK, "width": 1.5}
    figure.add_scatter(x=x, y=y, mode="lines", line=line, name="Boundary", showlegend=False)


def add_classes(figure: Figure, run: Run, places: Floats, shown: Any, wrong: Any) -> None:
    for k in range(len(run.dataset.classes or ())):
        for held in (False, True):
            rows = shown & (run.dataset.labels == k) & (run.dataset.test == held)
            shape, style = SHAPES[k % len(SHAPES)], {"color": colour(k)}
            add_points(figure, places[rows], shape, held, style, **member(run, k, not held))
    ring = {"color": INK, "size": 15, "line": {"width": 1}}
    add_points(figure, places[shown & wrong], "circle", True, ring, name="Misclassified")
    figure.update_layout(legend_tracegroupgap=0)


def add_points(
    figure: Figure, places: Floats, shape: str, hollow: bool, style: dict[str, Any], **more: Any
) -> None:
    edge = {"width": 1.6} if hollow else {"width": 0.7, "color": "white"}
    marker = {"symbol": shape + "-open" * hollow, "size": 8, "line": edge} | style
    if len(places):
        figure.add_scatter(x=places[:, 0], y=places[:, 1], mode="markers", marker=marker, **more)


def series_figure(run: Run, predicted: Any) -> Figure:
    figure = Figure()
    figure.add_scatter(y=run.dataset.targets[:, 0], name="Target", line_color=INK)
    figure.add_scatter(y=predicted, name="Network", line={"color": colour(1), "dash": "dot"})
    note = f"Steps from {run.dataset.test.argmax():,} on are the test." * bool(
        run.dataset.test.any()
    )
    return styled(figure.update_xaxes(title="Step"), "Fit", note, 380)
