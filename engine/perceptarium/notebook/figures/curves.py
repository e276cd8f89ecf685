"""The learning curves."""

from typing import Any

from plotly.graph_objects import Figure
from plotly.subplots import make_subplots

from perceptarium.notebook.figures.style import ACCENT, INK, styled

TITLES = {"error": "Error", "accuracy": "Accuracy", "r2": "R²"}
PARTS = {
    "train": ("Training", {"color": ACCENT}),
    "test": ("Test", {"color": INK, "dash": "dot"}),
}


def curves_figure(curves: dict[str, list[Any]], log: bool) -> Figure:
    measures = [name for name in TITLES if f"train_{name}" in curves] or ["error"]
    figure = make_subplots(1, len(measures), horizontal_spacing=0.15)
    for column, measure in enumerate(measures, 1):
        for part, (name, line) in PARTS.items():
            if values := curves.get(f"{part}_{measure}"):
                mode = "lines" if len(values) > 1 else "markers"
                trace = {"x": curves["epoch"], "y": values, "mode": mode, "line": line}
                legend = {"name": name, "legendgroup": part, "showlegend": column == 1}
                figure.add_scatter(**trace, **legend, row=1, col=column)
        axis = {
            "error": {"type": "log" if log else "linear", "rangemode": "tozero"},
            "accuracy": {"tickformat": ".0%"},
            "r2": {"range": [-0.05, 1.02]},
        }[measure]
        figure.update_yaxes(axis, title=TITLES[measure], row=1, col=column)
    figure.update_xaxes(title="Epoch").update_layout(hovermode="x unified")
    return styled(figure, "Learning curves", height=380)
