"""A model as a script that needs only NumPy."""

from collections import Counter

from perceptarium.data.basis import Term
from perceptarium.exports.blueprint import Blueprint
from perceptarium.exports.literals import INDENT, assignment
from perceptarium.network.activations import LEAK

FUNCTIONS = {
    "sigmoid": "return np.exp(-np.logaddexp(0, -a))  # 1 / (1 + exp(-a)), without overflow",
    "tanh": "return np.tanh(a)",
    "relu": "return np.maximum(a, 0)",
    "leaky_relu": f"return np.maximum(a, {LEAK} * a)",
    "linear": "return a",
    "step": "return np.where(a > 0, 1.0, 0.0)",
    "softmax": "e = np.exp(a - a.max(axis=1, keepdims=True))\n"
    "return e / e.sum(axis=1, keepdims=True)",
}
MEANINGS = {
    "linear": "the predicted value of each of TARGETS",
    "sigmoid": "the probability of CLASSES[1]",
    "softmax": "the probability of each of CLASSES",
    "step": "each threshold unit's output, 0 or 1",
}


def numpy_script(model: Blueprint) -> str:
    used = [model.activation] * (len(model.layers) > 1) + [model.output] * bool(model.classes)
    parts = [
        heading(model),
        *(function(f"{name}(a)", FUNCTIONS[name]) for name in dict.fromkeys(used)),
        features(model),
        scores(model),
        *answers(model),
        constants(model),
        command_line(model),
    ]
    return "\n\n\n".join(parts) + "\n"


def function(signature: str, *body: str) -> str:
    return "\n".join([f"def {signature}:", *body]).replace("\n", f"\n{INDENT}")


def heading(model: Blueprint) -> str:
    rows = "point" if model.feedback is None else "step of one sequence, oldest first"
    names = ("CLASSES", model.classes) if model.classes else ("TARGETS", model.target_names)
    return f'''"""A {model.shape} network from Perceptarium, with its features and scaling.

Import it and call predict(inputs), with a row for each {rows}.
Or run it with one row's numbers as its arguments.
"""

import sys

import numpy as np

{assignment("INPUTS", model.input_names)}
{assignment(*names)}'''


def column(term: Term) -> str:
    powers = Counter(term.factors).items()
    product = " * ".join(f"x[:, {j}]" + (f" ** {n}" if n > 1 else "") for j, n in powers)
    return f"np.{term.wave}({product})" if term.wave else product


def features(model: Blueprint) -> str:
    body = [
        "x = np.atleast_2d(np.asarray(inputs, dtype=float))",
        "if x.shape[1] != len(INPUTS):",
        f'{INDENT}raise ValueError(f"each row needs a number for each of {{INPUTS}}")',
    ]
    if model.has_basis:
        columns = (f"{INDENT}{column(term)},  # {term.name}" for term in model.terms)
        body += ["x = np.column_stack([", *columns, "])"]
    body.append("return (x - MEAN) / SCALE" if model.feature_scaling else "return x")
    return function("features(inputs)", *body)


def scores(model: Blueprint) -> str:
    body, g = ["z = features(inputs)"], model.activation
    for layer in range(1, len(model.layers)):
        sums = f"z @ np.transpose(W{layer}) + B{layer}"
        if model.feedback is None:
            body.append(f"z = {g}({sums})")
        else:
            body += [
                f"z, context = {sums}, np.zeros(len(U))",
                "for t in range(len(z)):",
                f"{INDENT}z[t] = context = {g}(z[t] + np.dot(U, context))",
            ]
    last = len(model.layers)
    return function("scores(inputs)", *body, f"return z @ np.transpose(W{last}) + B{last}")


def answers(model: Blueprint) -> list[str]:
    meaning = f'"""For each row of inputs, {MEANINGS[model.output]}."""'
    if not model.classes:
        units = " * TARGET_SCALE + TARGET_MEAN" if model.target_scaling else ""
        return [function("predict(inputs)", meaning, f"return scores(inputs){units}")]
    choice = "[:, 0] > 0" if len(model.layers[-1]) == 1 else ".argmax(axis=1)"
    return [
        function("predict(inputs)", meaning, f"return {model.output}(scores(inputs))"),
        function("classify(inputs)", f"return [CLASSES[int(k)] for k in scores(inputs){choice}]"),
    ]


def constants(model: Blueprint) -> str:
    lines = []
    for prefix, scaling in (("", model.feature_scaling), ("TARGET_", model.target_scaling)):
        if scaling:
            lines.append(assignment(f"{prefix}MEAN", scaling.mean))
            lines.append(assignment(f"{prefix}SCALE", scaling.scale))
    lines.append("# Each W has a row for each unit of its layer, and B holds their biases.")
    for layer, rows in enumerate(model.layers, 1):
        lines.append(assignment(f"W{layer}", rows[:, 1:].tolist()))
        lines.append(assignment(f"B{layer}", rows[:, 0].tolist()))
    if model.feedback is not None:
        lines.append("# The hidden units' weights on their own values at the step before.")
        lines.append(assignment("U", model.feedback.tolist()))
    return "\n".join(lines)


def command_line(model: Blueprint) -> str:
    chosen = "*classify(row), " if model.classes else ""
    one_hot = any(" = " in name for name in model.input_names)
    hint = (
        f'\n{INDENT * 4} "\\nFor an input named column = value, give 1 if it is so and 0 if not."'
        * one_hot
    )
    return f"""if __name__ == "__main__":
    row = sys.argv[1:]
    try:
        answer = predict(row)[0]
    except ValueError:
        sys.exit(f"Usage: python {{sys.argv[0]}} and a number for each of {{INPUTS}}"{hint})
    print({chosen}*answer)"""
