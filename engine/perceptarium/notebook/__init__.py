"""`perceptarium.train` with little ceremony, and a result that predicts, plots and exports."""
