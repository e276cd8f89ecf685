"""For studies that play a run again from its start.

A run repeats exactly, so such a study may remember its answer under the experiment's JSON. The
limits here keep those keys small.
"""

from perceptarium.scene import Scene

MOST_CELLS = 20_000
MOST_WEIGHTS = 10_000
# What a point costs beyond its weights, in multiplications.
POINT_WORK = 100


def require_replayable(scene: Scene) -> None:
    run = scene.run
    cells = run.dataset.inputs.size + run.dataset.targets.size
    scene.require(len(run.examples.train) > 0, "at least one training point")
    scene.require(cells <= MOST_CELLS, f"at most {MOST_CELLS:,} numbers in its data")
    scene.require(run.predictor.weight_count <= MOST_WEIGHTS, f"at most {MOST_WEIGHTS:,} weights")
    run.check_trainable(0)


def pass_work(scene: Scene) -> int:
    """Roughly the multiplications in one pass over all the points."""
    return len(scene.run.dataset.inputs) * (POINT_WORK + len(scene.run.net.weights))
