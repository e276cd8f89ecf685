"""Why the run is going wrong, with the evidence and a fix. The rules are in `diagnosis/`."""

from collections.abc import Callable

from perceptarium.diagnosis import diagnose
from perceptarium.diagnosis.verdict import Cause, Fix
from perceptarium.scene import Scene
from perceptarium.schema import Schema

FOLLOWS_TIME = True


class Options(Schema):
    """There are none."""


class Result(Schema):
    """For a healthy run, every field is null."""

    cause: Cause | None = None
    title: str | None = None
    """The cause in a few words."""
    evidence: str | None = None
    """One sentence, with the run's own numbers."""
    fix: Fix | None = None


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    return lambda: Result(**dict(diagnose(scene.run) or {}))
