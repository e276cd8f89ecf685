"""The leaky integrate-and-fire neuron. Times are in ms, and potentials in mV above rest."""

import math

from perceptarium.arrays import Flags, Floats
from perceptarium.fast.compiler import compiled


@compiled
def integrate_and_fire(
    jumps: Floats,
    drive: float,
    threshold: float,
    kept: float,
    silent_steps: int,
    potentials: Floats,
    fired: Flags,
) -> None:
    """τ dV/dt = I − V, which one time step solves as V ← I + (V − I) × `kept`.

    Arriving spikes add their `jumps`. Past the threshold the neuron fires, returns to rest, and
    ignores its input for `silent_steps`.
    """
    potential, silent_until = 0.0, -1
    for t in range(len(jumps)):
        if t > silent_until:
            if t > 0:
                potential = drive + (potential - drive) * kept
            potential += jumps[t]
        fired[t] = potential > threshold
        if fired[t]:
            potential, silent_until = 0.0, t + silent_steps
        potentials[t] = potential


def steady_rate(drive: float, threshold: float, time_constant: float, refractory: float) -> float:
    """Spikes a second under a constant drive: 1 / (t_ref + τ ln(I / (I − θ)))."""
    if drive <= threshold:
        return 0.0
    return 1000 / (refractory + time_constant * math.log(drive / (drive - threshold)))
