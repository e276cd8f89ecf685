"""One weight's ∂E/∂w for one point, by the chain rule and again by nudging the weight."""

from perceptarium.network.outputs import THRESHOLD
from perceptarium.schema import Schema
from perceptarium.working.backward import returned, slope
from perceptarium.working.forward import output_error
from perceptarium.working.lines import Equation, Line, Place, equation
from perceptarium.working.notation import Layer
from perceptarium.working.rehearsal import Rehearsal, Update


class Comparison(Schema):
    weight: Place
    chain_rule: float
    """For a perceptron, which has no gradient, the −(r − y) x that takes its place."""
    finite_difference: float
    gap: float


def one_of(worked: Equation, row: int, name: str, sign: str = "") -> Equation:
    """One unit's working under another name, perhaps negated."""
    formula, pattern = (
        f"{sign}({text})" if sign else text for text in (worked.formula, worked.pattern)
    )
    value = -worked.values[row] if sign else worked.values[row]
    return equation([name], formula, pattern, value, *worked.numbers[row])


def links(
    rehearsal: Rehearsal, update: Update, layers: list[Layer], place: Place
) -> list[Equation]:
    """The factors, from E inwards to the weight."""
    run, (number, unit, column) = rehearsal.run, place
    layer = layers[number]
    row = unit - int(layer.units[0])
    a = layer.names("o" if layer.is_output else "a")[row]
    if layer.is_output:
        factors = [one_of(output_error(run, update, layer), row, f"∂E/∂{a}", "−")]
    else:
        z = layer.names("z")[row]
        factors = [
            one_of(returned(update, layer, layers[number + 1]), row, f"∂E/∂{z}", "−"),
            one_of(slope(run, layer, update.values[number][layer.units]), row, f"∂{z}/∂{a}"),
        ]
    weight = layer.weight_names[layer.weight_places.index(place)]
    x = update.values[number - 1][column - 1] if column else 1.0
    source = layer.below.symbol(layer.below.value, str(column))
    return [*factors, equation([f"∂{a}/∂{weight}"], source, "", x)]


def chain_line(
    rehearsal: Rehearsal, update: Update, layers: list[Layer], place: Place, nudge: float
) -> tuple[Line, Comparison]:
    number, unit, _ = place
    row = layers[number].weight_places.index(place)
    weight = layers[number].weight_names[row]
    factors = links(rehearsal, update, layers, place)
    derivative = float(-update.errors[number][unit] * factors[-1].values[0])
    product = equation(
        [f"∂E/∂{weight}"],
        " × ".join(factor.names[0] for factor in factors),
        " × ".join("#" * len(factors)),
        derivative,
        *(factor.values[0] for factor in factors),
    )
    up, down = (rehearsal.error(update.point, place, side * nudge) for side in (1, -1))
    measured = (up - down) / (2 * nudge)
    formula = f"(E({weight} + ε) − E({weight} − ε)) / 2ε"
    check = equation(["measured"], formula, "(# − #) / (2 × #)", measured, up, down, nudge)

    gap = abs(derivative - measured)
    worked = [*factors, product.model_copy(update={"digits": 6})]
    rule = f"check ∂E/∂{weight}"
    if rehearsal.run.net.output == THRESHOLD:
        rule = f"why no ∂E/∂{weight}?"
        note = "A threshold has no slope to follow: the perceptron's rule is not a gradient."
        worked = []
    elif gap <= 1e-5 * abs(derivative) + 1e-8:
        note = "For this point, the chain rule agrees with the slope measured by a nudge of ε."
    else:
        note = f"The two differ by {gap:.2g}: ε spans a bend or a kink, or is lost in rounding."
    line = Line(
        kind="chain",
        rule=rule,
        note=note,
        places=[place],
        indices=[layers[number].weight_indices[row]],
        equations=[*worked, check.model_copy(update={"digits": 9})],
    )
    return line, Comparison(
        weight=place, chain_rule=derivative, finite_difference=measured, gap=gap
    )
