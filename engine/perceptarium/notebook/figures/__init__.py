"""Plotly figures of a run. Only `Trained` imports these, when a figure is asked for."""
