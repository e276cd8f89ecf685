"""A small picture of each hidden unit."""

import numpy as np
from plotly.graph_objects import Figure
from plotly.subplots import make_subplots

from perceptarium.errors import InvalidInputError
from perceptarium.notebook.figures.plane import choose_axes, held_note
from perceptarium.notebook.figures.style import ACCENT, LINE, SIGNED, plain, styled
from perceptarium.run import Run
from perceptarium.views.grids import Plane
from perceptarium.views.request import Views

SIZE, MOST_COLUMNS, ROW_HEIGHT = 48, 8, 125


def hidden_figure(run: Run, x: str | int | None, y: str | int | None, units: int) -> Figure:
    sizes, axes = run.predictor.sizes[1:-1], choose_axes(run, x, y)
    if not sizes or units < 1:
        raise InvalidInputError("hidden", "there are no hidden units to draw")
    if run.predictor.context:
        raise InvalidInputError("hidden", "a recurrent unit depends on more than its inputs")
    plane = Plane(run, Views(axes=(axes[0], axes[-1])), SIZE)
    steps = [np.linspace(low, high, SIZE) for low, high in plane.bounds]
    columns = max(4, min(max(sizes), units, MOST_COLUMNS))
    layers = [run.predictor.layer(layer + 1)[:units] for layer in range(len(sizes))]
    rows = [layer[i : i + columns] for layer in layers for i in range(0, len(layer), columns)]
    figure = make_subplots(
        len(rows),
        columns,
        specs=[[{}] * len(row) + [None] * (columns - len(row)) for row in rows],
        subplot_titles=[f"Unit {index + 1}" for row in rows for _, index in row],
        horizontal_spacing=0.012,
        vertical_spacing=0.22 / len(rows),
    )
    bounded = run.experiment.model.activation in ("tanh", "sigmoid", "step")
    for r, row in enumerate(rows, 1):
        for c, values in enumerate(plane.maps(row), 1):
            top = 1 if bounded else float(abs(values).max()) or 1
            if len(axes) == 1:
                curve = {"x": steps[0], "y": values, "line": {"color": ACCENT}}
                figure.add_scatter(**curve, name="", row=r, col=c)
                figure.update_yaxes(range=[-1.1 * top, 1.1 * top], row=r, col=c)
            else:
                shades = {"colorscale": SIGNED, "zmin": -top, "zmax": top, "zsmooth": "best"}
                field = {"x": steps[0], "y": steps[1], "z": values.astype(np.float32)}
                figure.add_heatmap(**field, **shades, showscale=False, name="", row=r, col=c)
        figure.update_yaxes(title={"text": f"Layer {row[0][0]}", "font_size": 12}, row=r, col=1)
    frame = {"tickvals": [], "linecolor": LINE, "mirror": True}
    figure.update_xaxes(frame).update_yaxes(frame).update_annotations(font_size=11)
    ways = zip(axes, ("across", "up"), strict=False)
    note = ", ".join(f"{plain(run.dataset.input_names[j])} {way}" for j, way in ways)
    note += ". Green is positive and purple negative." if len(axes) > 1 else "."
    title = "Hidden units" + f": the first {units} of each layer" * (max(sizes) > units)
    figure = styled(figure, title, f"{note}<br>{held_note(run)}", 150 + ROW_HEIGHT * len(rows))
    return figure.update_layout(showlegend=False, margin={"l": 40, "t": 140, "b": 16})
