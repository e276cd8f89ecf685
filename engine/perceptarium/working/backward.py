"""The listing's second half: errors passed back, and the changes that they call for."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.network import activations
from perceptarium.network.optimizers import BETA1, BETA2, EPSILON, adapted_rate
from perceptarium.run import Run
from perceptarium.working.lines import Equation, Line, equation, products
from perceptarium.working.notation import Layer
from perceptarium.working.rehearsal import Update

# g′ in terms of z, as a formula and as a pattern.
SLOPES = {
    activations.SIGMOID: ("# (1 − #)", "# × (1 − #)"),
    activations.TANH: ("(1 − (#)^{2})", "(1 − #^{2})"),
}


def slope(run: Run, layer: Layer, z: Floats) -> Equation:
    """∂z/∂a for the layer's listed units."""
    values = np.ones(len(z))
    activations.multiply_by_slope(run.net.activation, z, values)
    names = [f"∂{top}/∂{a}" for top, a in zip(layer.names("z"), layer.names("a"), strict=True)]
    if run.net.activation not in SLOPES:
        return equation(names, f"g′({layer.symbol('a')})", "#", values, values)
    formula, pattern = SLOPES[run.net.activation]
    formula = formula.replace("#", layer.symbol("z"))
    return equation(names, formula, pattern, values, *[z] * pattern.count("#"))


def returned(update: Update, layer: Layer, above: Layer) -> Equation:
    """What comes back to each unit from the layer above, through the weights as they were."""
    v = update.weights[above.number][:, layer.units + 1].T
    errors, k = update.errors[above.number], above.index if above.is_output else "k"
    pattern, numbers = products(v, errors, above.units)
    formula = f"{above.symbol(above.weight, k + 'h')} {above.symbol(above.error, k)}"
    formula = f"Σ_{{{k}}} {formula}" if k else formula
    return equation(layer.names("b"), formula, pattern, v @ errors, *numbers)


def back_line(run: Run, update: Update, layer: Layer, above: Layer) -> Line:
    b = returned(update, layer, above)
    g = slope(run, layer, update.values[layer.number][layer.units])
    delta = equation(
        layer.names("δ"),
        f"{layer.symbol('b')} {g.formula}",
        f"# × {g.pattern}",
        update.errors[layer.number][layer.units],
        np.array(b.values),
        *np.array(g.numbers).T,
    )
    note = "Errors come back along the old weights, and are scaled by the unit's slope."
    rule = f"{layer.symbol('δ')} = ({b.formula}) {g.formula}"
    return Line(
        kind="back",
        rule=rule,
        note=note,
        places=layer.places,
        indices=layer.indices,
        equations=[b, delta],
    )


def pull(run: Run, update: Update, layer: Layer) -> tuple[str, str, list[Floats | float]]:
    """δ times the input, over the batch: its formula, its pattern and its numbers."""
    delta = update.errors[layer.number][layer.units, None]
    x = np.append(1.0, update.values[layer.number - 1][layer.below.units])
    formula, count = f"{layer.symbol(layer.error)} {layer.any_input}", len(update.batch)
    if count == 1:
        return formula, "# × #", [delta, x]
    numbers: list[Floats | float] = [delta, x, layer.listed(update.others)]
    if run.rule.mean:
        return f"Σ_{{t}} {formula} / {count}", "(# × # + [#]) / #", [*numbers, count]
    return f"Σ_{{t}} {formula}", "(# × # + [#])", numbers


def gradient(run: Run, update: Update, layer: Layer) -> Equation:
    formula, pattern, numbers = pull(run, update, layer)
    w, weight = layer.listed(update.weights) * (np.array(layer.columns) > 0), layer.any_weight
    formula, pattern = f"−{formula}", f"−{pattern}"
    if run.rule.l1:
        formula, pattern = f"{formula} + λ_{{1}} sign({weight})", f"{pattern} + # × #"
        numbers += [run.rule.l1, np.sign(w)]
    if run.rule.l2:
        formula, pattern = f"{formula} + λ_{{2}} {weight}", f"{pattern} + # × #"
        numbers += [run.rule.l2, w]
    names = [f"∂E/∂{name}" for name in layer.weight_names]
    return equation(names, formula, pattern, layer.listed(update.gradient), *numbers)


def adam_steps(run: Run, update: Update, layer: Layer, names: list[str]) -> list[Equation]:
    g, symbol = layer.listed(update.gradient), f"∂E/∂{layer.any_weight}"
    (old_m, old_s), (m, s) = (
        map(layer.listed, parts) for parts in (update.memory, update.new_memory)
    )
    of_m, of_s = ([f"{letter}({name})" for name in layer.weight_names] for letter in "ms")
    n, change = run.progress.steps + 1, layer.listed(update.change)
    mean = f"β_{{1}} m + (1 − β_{{1}}) {symbol}"
    square = f"β_{{2}} s + (1 − β_{{2}}) ({symbol})^{{2}}"
    formula = "−η (m / (1 − β_{1}^{n})) / (sqrt(s / (1 − β_{2}^{n})) + ε)"
    numbers = (run.progress.rate, m, 1 - BETA1**n, s, 1 - BETA2**n, EPSILON)
    return [
        equation(of_m, mean, "# × # + # × #", m, BETA1, old_m, 1 - BETA1, g),
        equation(of_s, square, "# × # + # × #^{2}", s, BETA2, old_s, 1 - BETA2, g),
        equation(names, formula, "−# × (# / #) / (sqrt(# / #) + #)", change, *numbers),
    ]


def change_line(run: Run, update: Update, layer: Layer) -> Line:
    rule, eta, weight = run.rule, run.progress.rate, layer.any_weight
    names, change = [f"Δ{name}" for name in layer.weight_names], layer.listed(update.change)
    note = "A weight's change is η times its unit's error times its input."
    if not (rule.adam or rule.momentum or rule.l1 or rule.l2):
        formula, pattern, numbers = pull(run, update, layer)
        equations = [equation(names, f"η {formula}", f"# × {pattern}", change, eta, *numbers)]
    else:
        equations, formula = [gradient(run, update, layer)], f"−η ∂E/∂{weight}"
        g, note = layer.listed(update.gradient), "The step goes against the gradient."
        if rule.adam:
            equations += adam_steps(run, update, layer, names)
            note = "Adam steps by running means of the gradient, m, and of its square, s."
        elif rule.momentum:
            formula += f" + α Δ{weight}"
            numbers = [eta, g, rule.momentum, layer.listed(update.memory[0])]
            equations.append(equation(names, formula, "−# × # + # × #", change, *numbers))
            note = "The step goes against the gradient, and keeps α of the step before."
        else:
            equations.append(equation(names, formula, "−# × #", change, eta, g))
        note += " Biases pay no penalty." if rule.l1 or rule.l2 else ""
    step = f"Adam(∂E/∂{weight})" if rule.adam else equations[-1].formula
    return Line(
        kind="change",
        rule=f"Δ{weight} = {step}",
        note=note,
        places=layer.weight_places,
        indices=layer.weight_indices,
        equations=equations,
    )


def apply_line(update: Update, layer: Layer) -> Line:
    old, change, new = map(layer.listed, (update.weights, update.change, update.new_weights))
    formula = f"{layer.any_weight} + Δ{layer.any_weight}"
    names = [f"new {name}" for name in layer.weight_names]
    return Line(
        kind="apply",
        rule=f"{layer.any_weight} ← {formula}",
        note="Only now, with every change known, do the weights move.",
        places=layer.weight_places,
        indices=layer.weight_indices,
        equations=[
            equation(names, formula, "# + #", new, old, change).model_copy(update={"digits": 5})
        ],
    )


def rate_line(run: Run, update: Update) -> Line:
    rule, eta, before = run.rule, run.progress.rate, run.progress.checked_error
    if update.new_error is None:
        note = f"η is reviewed after every {rule.adapt_every} epoch(s), and not after this update."
        result = equation(["new η"], "η", "", eta)
    else:
        new = adapted_rate(rule, eta, update.new_error, before)
        note = f"Since η was last reviewed, E has gone from {before:.4g} to {update.new_error:.4g}."
        if update.new_error < before:
            result = equation(["new η"], "η + a", "# + #", new, eta, rule.increase)
        else:
            result = equation(["new η"], "(1 − b) η", "(1 − #) × #", new, rule.decrease, eta)
    return Line(
        kind="rate", rule="η ← η + a or (1 − b) η", note=note, places=[], equations=[result]
    )
