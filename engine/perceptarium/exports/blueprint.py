"""Everything that a model needs in order to predict away from the engine."""

from dataclasses import dataclass

from perceptarium.arrays import Floats
from perceptarium.data.basis import Term
from perceptarium.data.scaling import Scaling
from perceptarium.network import outputs
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run

OUTPUTS = {
    outputs.IDENTITY: "linear",
    outputs.LOGISTIC: "sigmoid",
    outputs.SOFTMAX: "softmax",
    outputs.THRESHOLD: "step",
}


@dataclass(frozen=True)
class Blueprint:
    input_names: list[str]
    target_names: list[str]
    classes: list[str] | None
    terms: list[Term]  # without a recurrent network's context
    feature_scaling: Scaling | None
    target_scaling: Scaling | None
    layers: list[Floats]  # a row for each unit, bias first
    feedback: Floats | None  # a recurrent network's weights on its previous hidden values
    activation: str
    output: str

    @property
    def has_basis(self) -> bool:
        return self.terms != [Term((j,)) for j in range(len(self.input_names))]

    @property
    def shape(self) -> str:
        return "-".join(map(str, [len(self.terms), *map(len, self.layers)]))


def blueprint_of(run: Run) -> Blueprint:
    predictor, model = run.predictor, run.experiment.model
    count = len(predictor.terms) - predictor.context
    first, *later = unit_rows(run.net, run.net.weights)
    scaling = predictor.feature_scaling
    return Blueprint(
        input_names=run.dataset.input_names,
        target_names=target_names(run),
        classes=run.dataset.classes,
        terms=predictor.terms[:count],
        feature_scaling=scaling and Scaling(mean=scaling.mean[:count], scale=scaling.scale[:count]),
        target_scaling=predictor.target_scaling,
        layers=[first[:, : 1 + count], *later],
        feedback=first[:, 1 + count :] if predictor.context else None,
        activation="step" if model.kind == "perceptron" else model.activation,
        output=OUTPUTS[run.net.output],
    )


def target_names(run: Run) -> list[str]:
    """One for each column of targets."""
    count = run.dataset.targets.shape[1]
    given: list[str] = getattr(run.experiment.data, "target_names", None) or []
    if len(given) == count:
        return given
    if count == 1:
        return ["class" if run.dataset.classes else "target"]
    return [f"target {i + 1}" for i in range(count)]
