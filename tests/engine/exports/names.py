"""Names that would do something if a spreadsheet, a shell, Python or a browser obeyed them."""

import numpy as np

from perceptarium import Experiment
from tests.engine.specs import points

HOSTILE = [
    "<img src=x onerror=alert(1)>",
    '<a href="page">link</a>',
    "=1+1",
    " @SUM(1;2)",
    'it\'s "quoted" \'\'\' """ \\',
    "two\nlines\r\nraise SystemExit(3)",
    "'$(touch obeyed)'",
    "`touch obeyed` $HOME !! %{x} {0}",
    "größe;=2+2, 大\u2028",
]


def hostile_experiment(rows=18):
    count = len(HOSTILE)
    inputs = np.random.default_rng(0).normal(size=(rows, count)).round(3)
    names = {"input_names": HOSTILE, "classes": HOSTILE, "target_names": ["-1+1"]}
    return Experiment(data=points(inputs, np.arange(rows) % count, **names), model={"hidden": [2]})
