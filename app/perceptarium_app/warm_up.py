"""Getting the engine ready before the first request."""

import perceptarium


def warm_up() -> None:
    """Call every kernel once, which compiles it or loads it from the cache."""
    experiment = perceptarium.PRESETS["xor"].experiment
    perceptarium.train(
        experiment, epochs=1, views={"grid": {"size": 2}}, studies={"error_surface": {"size": 2}}
    )
    perceptarium.recall([[1, -1]], [1, 1])
    perceptarium.stimulate(duration=1)
    perceptarium.propagate([[1]], [1])
    wave = perceptarium.Experiment.model_validate(
        {"data": {"kind": "series"}, "model": {"kind": "recurrent"}}
    )
    perceptarium.train(wave, epochs=1, studies={"series": {"free": True}, "unrolled": {}})
