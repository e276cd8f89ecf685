"""Pictures of a run: metrics, decision grids, boundaries and hidden-unit outputs."""
