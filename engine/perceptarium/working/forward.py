"""The listing's first half: from the sample to the output, and its error."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.data.scaling import Scaling
from perceptarium.network import activations, outputs
from perceptarium.run import Run
from perceptarium.working.lines import Equation, Line, equation, products
from perceptarium.working.notation import Layer
from perceptarium.working.rehearsal import Update

HIDDEN = {
    activations.SIGMOID: "sigmoid(#)",
    activations.TANH: "tanh(#)",
    activations.RELU: "max(0, #)",
    activations.LEAKY_RELU: "leaky(#)",
    activations.LINEAR: "#",
    activations.STEP: "step(#)",
}
OUTPUT = {
    outputs.IDENTITY: "#",
    outputs.LOGISTIC: "sigmoid(#)",
    outputs.SOFTMAX: "softmax(#)",
    outputs.THRESHOLD: "step(#)",
}


def given(layer: Layer, letter: str, numbers: Floats, scaling: Scaling | None) -> Equation:
    """Inputs or targets, as the network sees them."""
    names, values = layer.names(letter), numbers[layer.units]
    if not scaling:
        return equation(names, "", "", values)
    mean, scale = np.array(scaling.mean)[layer.units], np.array(scaling.scale)[layer.units]
    raw = values * scale + mean
    return equation(names, "(value − mean) / deviation", "(# − #) / #", values, raw, mean, scale)


def sample_line(run: Run, update: Update, layer: Layer) -> Line:
    scaling, x = run.predictor.feature_scaling, layer.value
    what = "The point's inputs" if x == "x" else "The point's features"
    return Line(
        kind="sample",
        rule=f"take the inputs {x}^{{t}}",
        note=f"{what} go in{', standardised' if scaling else ''}. Each bias has an input of 1.",
        places=layer.places,
        indices=layer.indices,
        equations=[given(layer, x, update.values[0], scaling)],
    )


def forward_line(run: Run, update: Update, layer: Layer) -> Line:
    w, x = update.weights[layer.number][layer.units], update.values[layer.number - 1]
    z = update.values[layer.number][layer.units]
    function = OUTPUT[run.net.output] if layer.is_output else HIDDEN[run.net.activation]
    terms, numbers = products(w[:, 1:], x, layer.below.units)
    bias = layer.symbol(layer.weight, f"{layer.index}0")
    formula = f"{bias} + Σ_{{{layer.source}}} {layer.any_weight} {layer.any_input}"
    # The forward pass writes z over a hidden unit's sum, so only the outputs' sums are kept.
    a = update.scores[layer.units] if layer.is_output else w[:, 0] + w[:, 1:] @ x
    letter = layer.value if function == "#" else "o" if layer.is_output else "a"
    equations = [equation(layer.names(letter), formula, f"# + {terms}", a, w[:, 0], *numbers)]

    names, note = layer.names(layer.value), "Each unit adds up its weighted inputs"
    if function == "softmax(#)":
        top, total = update.scores.max(), 1 / update.values[-1].max()
        formula = "exp(o_{i} − max o) / Σ_{k} exp(o_{k} − max o)"
        equations.append(equation(names, formula, "exp(# − #) / #", z, a, top, total))
        note += ", and softmax turns the sums into probabilities"
    elif function != "#":
        formula = function.replace("#", layer.symbol(letter))
        equations.append(equation(names, formula, function, z, a))
        note += ", and passes the sum through its activation"
    product = f"{layer.symbol(layer.weight)} · {layer.below.symbol(layer.below.value, '')}"
    rule = f"{layer.symbol(layer.value)} = {function.replace('#', product)}"
    return Line(
        kind="forward",
        rule=rule,
        note=f"{note}.",
        places=layer.places,
        indices=layer.indices,
        equations=equations,
    )


def loss(run: Run, layer: Layer, r: Floats, y: Floats, error: float) -> Equation:
    if run.net.loss == outputs.SQUARED:
        terms = ["(# − #)^{2}"] * len(layer.units)
        numbers = [number for i in layer.units for number in (r[i], y[i])]
        if len(layer.units) < layer.size:
            terms.append("[#]")
            numbers.append(np.delete((r - y) ** 2, layer.units).sum())
        if layer.size == 1:
            return equation(["E"], "½ (r − y)^{2}", f"½ × {terms[0]}", error, *numbers)
        formula = "½ Σ_{i} (r_{i} − y_{i})^{2}"
        return equation(["E"], formula, f"½ × ({' + '.join(terms)})", error, *numbers)
    if layer.size > 1:
        return equation(["E"], "−Σ_{i} r_{i} log y_{i}", "−log(#)", error, y[r.argmax()])
    formula = "−r log y − (1 − r) log(1 − y)"
    return equation(["E"], formula, "−log(#)" if r[0] else "−log(1 − #)", error, y[0])


def output_error(run: Run, update: Update, layer: Layer) -> Equation:
    targets, answers = run.examples.targets[update.point], update.values[-1]
    r, y, e = targets[layer.units], answers[layer.units], update.errors[-1][layer.units]
    names, difference = layer.names("e"), f"{layer.symbol('r')} − {layer.symbol('y')}"
    if run.net.loss != outputs.SQUARED or run.net.output == outputs.IDENTITY:
        return equation(names, difference, "# − #", e, r, y)
    if layer.size == 1:
        return equation(names, "(r − y) y (1 − y)", "(# − #) × # × (1 − #)", e, r, y, y, y)
    formula = f"y_{{i}} ({difference} − Σ_{{k}} (r_{{k}} − y_{{k}}) y_{{k}})"
    return equation(names, formula, "# × (# − # − #)", e, y, r, y, (targets - answers) @ answers)


def error_line(run: Run, update: Update, layer: Layer, error: float) -> Line:
    r, e = run.examples.targets[update.point], output_error(run, update, layer)
    equations = [given(layer, "r", r, run.predictor.target_scaling)]
    if run.net.output == outputs.THRESHOLD:
        note = "The perceptron's error is 0 if it is right, and 1 or −1 if it is wrong."
    else:
        note = "E scores the miss, and e says which way the output's sum should move."
        equations.append(loss(run, layer, r, update.values[-1], error))
    rule = f"{layer.symbol('e')} = {e.formula}"
    return Line(
        kind="error",
        rule=rule,
        note=note,
        places=layer.places,
        indices=layer.indices,
        equations=[*equations, e],
    )
