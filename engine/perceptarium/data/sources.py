"""The two ways for an experiment to give its data."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, field_validator, model_validator

from perceptarium.data.generators import GENERATORS
from perceptarium.data.measured import MEASURED
from perceptarium.limits import MAX_CELLS, MAX_CLASSES, MAX_COLUMNS, MAX_ROWS, MAX_UNITS
from perceptarium.schema import Name, Number, Row, Rows, Schema, Seed, check_equal_lengths

BUILT_IN = [*GENERATORS, *MEASURED]
Target = Annotated[
    Annotated[Number, Tag("number")] | Annotated[Row, Tag("list")],
    Discriminator(lambda target: "list" if isinstance(target, list | tuple) else "number"),
]


class Points(Schema):
    """Data given row by row."""

    kind: Literal["points"] = "points"
    inputs: Rows
    """A row of numbers for each point."""
    targets: list[Target] = Field(max_length=MAX_ROWS, fail_fast=True)
    """Each point's class, from 0 to K − 1; in regression, a number or a list of numbers."""
    test: list[bool] | None = Field(None, fail_fast=True)
    """Which points are held out for testing. Replaces the split that `test_fraction` makes."""
    classes: list[Name] | None = Field(None, min_length=2, max_length=MAX_CLASSES)
    """The names of the classes. Also declares classes that have no points yet."""
    input_names: list[Name] | None = Field(None, min_length=1, max_length=MAX_COLUMNS)
    """The names of the inputs. Also gives the dimension when there are no points yet."""
    target_names: list[Name] | None = Field(None, min_length=1, max_length=MAX_UNITS)
    """The names of the columns that the targets came from."""

    @field_validator("inputs")
    @classmethod
    def check_inputs(cls, rows: list[list[float]]) -> list[list[float]]:
        check_equal_lengths(rows)
        if rows and len(rows) * len(rows[0]) > MAX_CELLS:
            raise ValueError(f"a table may have at most {MAX_CELLS:,} cells")
        return rows

    @field_validator("targets")
    @classmethod
    def check_targets(cls, targets: list[Any]) -> list[Any]:
        if list in map(type, targets):
            if float in map(type, targets):
                raise ValueError("give every target as a number, or every target as a list")
            check_equal_lengths(targets)
            if len(targets[0]) > MAX_UNITS:
                raise ValueError(f"a network may have at most {MAX_UNITS} outputs")
        return targets

    @model_validator(mode="after")
    def check_lengths_agree(self) -> Self:
        rows = len(self.inputs)
        for field, values in (("targets", self.targets), ("test", self.test)):
            if values is not None and len(values) != rows:
                raise ValueError(f"inputs has {rows} rows, but {field} has {len(values)}")
        if rows and self.input_names and len(self.input_names) != len(self.inputs[0]):
            raise ValueError(
                f"input_names has {len(self.input_names)} names for {len(self.inputs[0])} inputs"
            )
        return self


class Generated(Schema):
    """A built-in data set. Settings that are left out take that set's own defaults."""

    kind: Literal["generated"] = "generated"
    name: str = Field(json_schema_extra={"enum": list(BUILT_IN)})
    count: int | None = Field(None, ge=0, le=MAX_ROWS, title="Points")
    """How many points to draw, training and test together."""
    noise: float | None = Field(None, ge=0, le=1000, title="Noise")
    """The standard deviation of the noise on the inputs, or on the targets in regression."""
    classes: int | None = Field(None, ge=2, le=MAX_CLASSES, title="Classes K")
    """How many blobs to draw, each its own class."""
    drift: float = Field(0, ge=0, le=1000, title="Drift")
    """In regression, how far the targets' trend swings between the first point and the last."""
    stretch: float = Field(1, ge=1e-6, le=1e6, title="Stretch x₁")
    """Multiplies the first input, as measuring it in a smaller unit would."""
    seed: Seed | None = None
    """Draws the points and the split. By default it is the experiment's seed."""

    @field_validator("name")
    @classmethod
    def check_name(cls, name: str) -> str:
        if name not in BUILT_IN:
            raise ValueError(f"no data set has this name; choose from {', '.join(BUILT_IN)}")
        return name

    @model_validator(mode="after")
    def check_settings_suit(self) -> Self:
        if self.name in MEASURED:
            whole = self.count in (None, MEASURED[self.name].count)
            if not whole or self.noise or self.classes or self.drift or self.stretch != 1:
                raise ValueError(f"{self.name} holds real measurements, so only seed can be set")
            return self
        recipe = GENERATORS[self.name]
        if self.classes not in (None, recipe.classes) and not recipe.any_classes:
            raise ValueError(f"classes cannot be set for {self.name}")
        if self.drift and recipe.task != "regression":
            raise ValueError(f"drift moves regression targets, and {self.name} has none")
        return self
