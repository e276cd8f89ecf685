"""The one description of a run: data, features, model, training and seed.

The page's controls take their titles, help and ranges from this schema.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from perceptarium.data.basis import parse
from perceptarium.data.generators import GENERATORS, Task
from perceptarium.data.measured import MEASURED
from perceptarium.data.series import Series
from perceptarium.data.signals import SIGNALS
from perceptarium.data.sources import Generated, Points
from perceptarium.limits import (
    MAX_COLUMNS,
    MAX_DEGREE,
    MAX_HIDDEN_LAYERS,
    MAX_RECURRENT_UNITS,
    MAX_ROWS,
    MAX_UNITS,
)
from perceptarium.schema import Name, Schema, Seed, Weights

Activation = Literal["sigmoid", "tanh", "relu", "leaky_relu", "linear", "step"]
Units = Annotated[int, Field(ge=1, le=MAX_UNITS)]


class Features(Schema):
    """How inputs become what the first layer sees."""

    terms: list[Name] | None = Field(None, min_length=1, max_length=MAX_COLUMNS)
    """Basis functions, such as x1, x2^2, x1*x2 and sin(x1). By default, the inputs themselves."""
    degree: int = Field(1, ge=1, le=MAX_DEGREE, title="Polynomial degree")
    """Adds every product of up to this many inputs."""
    scaling: Literal["standard", "none"] = Field("standard", title="Scaling")
    """Standard gives each feature, and each regression target, mean 0 and deviation 1."""

    @field_validator("terms")
    @classmethod
    def check_terms(cls, names: list[str] | None) -> list[str] | None:
        return names and [parse(name).name for name in names]


class Model(Schema):
    """The network's shape and starting weights."""

    kind: Literal["network", "perceptron", "recurrent"] = Field("network", title="Model")
    """A network learns by gradient descent; a perceptron corrects its mistakes. A recurrent
    network needs a series, and feeds its hidden values back in at the next step."""
    hidden: list[Units] = Field([8, 8], max_length=MAX_HIDDEN_LAYERS)
    """Units in each hidden layer. The default is [] for a perceptron, and [8] for a recurrent
    network, which has exactly one."""
    activation: Activation = Field("tanh", title="Activation g")
    """The function that each hidden unit applies to its weighted sum."""
    loss: Literal["cross_entropy", "squared"] | None = Field(None, title="Loss E")
    """The error to lower: cross-entropy suits classes, and squared error suits regression."""
    start: Literal["auto", "glorot", "he", "uniform", "zeros"] = Field("auto", title="Start")
    """How the first weights are drawn. Auto is He for the ReLUs and Glorot otherwise."""
    start_range: float = Field(0.01, gt=0, le=1000, title="Range ±a")
    """A uniform start draws every weight between −a and a."""
    weights: Weights | None = None
    """Starting weights in place of `start`: for each layer, a row for each unit, bias first."""

    @model_validator(mode="before")
    @classmethod
    def fill_in_hidden(cls, given: Any) -> Any:
        """With no `hidden`, the given weights or the kind of model decide."""
        if isinstance(given, dict) and "hidden" not in given:
            weights = given.get("weights")
            if isinstance(weights, list) and all(isinstance(layer, list) for layer in weights):
                return given | {"hidden": [len(layer) for layer in weights[:-1]]}
            if given.get("kind") == "perceptron":
                return given | {"hidden": []}
            if given.get("kind") == "recurrent":
                return given | {"hidden": [8]}
        return given

    @model_validator(mode="after")
    def check_recurrent_shape(self) -> Self:
        if self.kind == "recurrent" and (
            len(self.hidden) != 1 or self.context > MAX_RECURRENT_UNITS
        ):
            raise ValueError(
                f"a recurrent network has one hidden layer, of at most {MAX_RECURRENT_UNITS} units"
            )
        return self

    @property
    def context(self) -> int:
        """How many hidden values come back as inputs at the next step."""
        return self.hidden[0] if self.kind == "recurrent" else 0


class AdaptiveRate(Schema):
    """Every τ epochs, η becomes η + a if the training error fell, and (1 − b) η if not."""

    every: int = Field(5, ge=1, le=10**6, title="Check every τ")
    """How many epochs pass between checks of the training error."""
    increase: float = Field(0.01, ge=0, le=1000, title="Increase a")
    """Added to η when the error has fallen."""
    decrease: float = Field(0.3, ge=0, lt=1, title="Decrease b")
    """The share of η taken away when the error has not fallen."""


class Training(Schema):
    """How the weights change."""

    optimizer: Literal["sgd", "adam"] = Field("sgd", title="Optimiser")
    """SGD steps against the gradient; Adam sizes the step for each weight separately. A recurrent
    network's default is Adam."""
    learning_rate: float = Field(0.03, gt=0, le=1e12, title="Learning rate η")
    """The size of each step: too small is slow, and too large overshoots. A recurrent network's
    default is 0.02."""
    momentum: float = Field(0, ge=0, lt=1, title="Momentum α")
    """The share of the previous step that SGD adds to the next."""
    batch_size: int | None = Field(10, ge=1, le=MAX_ROWS, title="Batch size")
    """Points used for each update: 1 is online learning, and all of them (null) is batch. A
    perceptron's default is 1."""
    reduction: Literal["mean", "sum"] = Field("mean", title="Batch step")
    """Whether an update takes the mean or the sum of its points' gradients. A perceptron's
    default is the sum."""
    shuffle: bool = Field(True, title="Shuffle each epoch")
    """Visits the points in a new random order in every epoch."""
    l1: float = Field(0, ge=0, le=1000, title="L1 penalty λ₁")
    """Adds λ₁ Σ|w| to the error of each update, which drives weak weights to zero."""
    l2: float = Field(0, ge=0, le=1000, title="L2 penalty λ₂")
    """Adds ½ λ₂ Σw² to the error of each update, which keeps all weights small."""
    adaptive: AdaptiveRate | None = Field(None, title="Adaptive rate")
    """Raises η while the training error falls, and cuts it when the error rises."""

    @model_validator(mode="after")
    def check_momentum(self) -> Self:
        if self.optimizer == "adam" and self.momentum:
            raise ValueError("momentum belongs to sgd; adam keeps its own running average")
        return self


# The perceptron's rule as it is taught: one point at a time, or the sum over a batch.
PERCEPTRON_TRAINING = {"batch_size": 1, "reduction": "sum"}
# Gradients through time vary too much in size for one plain step to suit them all.
RECURRENT_TRAINING = {"optimizer": "adam", "learning_rate": 0.02}
USUAL_TRAINING = {"perceptron": PERCEPTRON_TRAINING, "recurrent": RECURRENT_TRAINING}


def part(given: Any, name: str) -> Any:
    """A field of something that may be a dict, a validated model or neither."""
    return given.get(name) if isinstance(given, dict) else getattr(given, name, None)


def usual_task(data: Any) -> Task | None:
    """The task that some data, not yet validated, brings with it."""
    name = str(part(data, "name"))
    if part(data, "kind") == "series":
        return None if part(data, "targets") else SIGNALS.get(name, SIGNALS["wave"]).task
    if name in MEASURED:
        return "classification"
    return GENERATORS[name].task if name in GENERATORS else None


class Experiment(Schema):
    """Everything that decides a run. The same experiment always gives the same result."""

    version: Literal[1] = 1
    task: Task = "classification"
    """A built-in data set brings its own task."""
    data: Points | Generated | Series = Field(discriminator="kind")
    test_fraction: float | None = Field(None, ge=0, le=0.9, title="Test share")
    """The share of points held out of training. By default 0.2, or 0 with under 20 points."""
    features: Features = Features()
    model: Model = Model()
    training: Training = Training()
    seed: Seed = Field(0, title="Seed")
    """Decides the starting weights and the order of the points."""

    @model_validator(mode="before")
    @classmethod
    def fill_in_defaults(cls, given: Any) -> Any:
        """The defaults that depend on another field."""
        if not isinstance(given, dict):
            return given
        if task := usual_task(given.get("data")):
            given = {"task": task} | given
        if usual := USUAL_TRAINING.get(str(part(given.get("model"), "kind"))):
            training = given.get("training", {})
            if isinstance(training, Training):
                training = training.model_dump(exclude_unset=True)
            if isinstance(training, dict):
                given = given | {"training": usual | training}
        return given

    @model_validator(mode="after")
    def check_parts_agree(self) -> Self:
        if isinstance(self.data, Generated):
            suited = usual_task(self.data)
            if suited not in (None, self.task):
                raise ValueError(f"task must be {suited} for the data set {self.data.name}")
        if isinstance(self.data, Series):
            if self.data.task not in (None, self.task):
                raise ValueError(f"task must be {self.data.task} for this series")
        elif self.model.kind == "recurrent":
            raise ValueError("model.kind recurrent needs steps in order: data.kind must be series")
        if self.task == "regression" and self.model.loss == "cross_entropy":
            raise ValueError("model.loss must be squared: cross-entropy compares probabilities")
        if self.model.kind == "perceptron":
            if self.task == "regression":
                raise ValueError(
                    "model.kind perceptron has a threshold output, so it only classifies; "
                    "for linear regression use a network with no hidden layers"
                )
            for name in ("optimizer", "momentum", "l1", "l2", "adaptive"):
                if getattr(self.training, name) != Training.model_fields[name].default:
                    raise ValueError(f"training.{name} is no part of the perceptron's rule")
        return self

    def patched(self, patch: dict[str, Any]) -> Self:
        """A validated copy with some fields changed: `patched({"training": {"momentum": 0.9}})`."""
        given = self.model_dump(exclude_unset=True)
        given["data"]["kind"] = self.data.kind  # which `Points(...)` lets one leave out
        return self.model_validate(merged(given, patch))


def merged(old: Any, patch: Any) -> Any:
    """Dicts merge key by key, unless the patch is of another `kind`; all else is replaced."""
    if not (isinstance(old, dict) and isinstance(patch, dict)):
        return patch
    kind = old.get("kind", "network")  # only a model may leave its kind out
    if patch.get("kind", kind) != kind:
        return patch
    return old | {key: merged(old.get(key), value) for key, value in patch.items()}
