"""The kernels mean the same as plain Python, and never reach outside their arrays."""

import json
import os
import subprocess
import sys

import pytest

from tests.engine import odd_runs
from tests.engine.specs import assert_close


@pytest.mark.parametrize("mode", ["NUMBA_DISABLE_JIT", "NUMBA_BOUNDSCHECK"])
def test_odd_shapes_and_bad_states_give_the_same_results(mode, pytestconfig):
    process = subprocess.run(
        [sys.executable, "-m", odd_runs.__name__],
        cwd=pytestconfig.rootpath,
        env=os.environ | {mode: "1"},
        capture_output=True,
        text=True,
    )
    assert (process.returncode, process.stderr) == (0, "")
    for theirs, ours in zip(json.loads(process.stdout), odd_runs.results(), strict=True):
        assert_close(theirs, ours, 1e-9)
