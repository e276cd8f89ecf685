"""Each exercise's answers from the textbook formulas, with nothing taken from the product.

`slip` makes the mistake of that name, and `keep` rounds as a student with a pencil would.
"""

from fractions import Fraction
from math import exp


def dot(w, x, slip=None):
    return (0 if slip == "bias" else w[0]) + sum(a * b for a, b in zip(w[1:], x, strict=True))


def sigma(a):
    return 1 / (1 + exp(-a))


def step(a, slip=None):
    return int(a >= 0 if slip == "zero" else a > 0)


def rate(eta, slip):
    return {"eta": 1, "sign": -eta}.get(slip, eta)


def updated(w, x, size, slip):
    return [w[0] + size * (slip != "bias"), w[1] + size * x[0], w[2] + size * x[1]]


def named(prefix, values, start=0):
    return {f"{prefix}{j}": value for j, value in enumerate(values, start)}


def boundary(w, p, q, slip, **_):
    sign, w0 = (1 if slip == "sign" else -1), (0 if slip == "bias" else w[0])
    line = {"slope": sign * w[1] / w[2], "intercept": sign * w0 / w[2]}
    return line | {"a": dot(w, p, slip), "y": step(dot(w, q, slip), slip)}


def perceptron(w, eta, inputs, r, slip, **_):
    ys = []
    for x, target in zip(inputs, r, strict=True):
        ys.append(step(dot(w, x, slip), slip))
        w = updated(w, x, rate(eta, slip) * (target - ys[-1]), slip)
    return named("y", ys, 1) | named("w", w)


def lms(w, x, r, eta, slip, keep, g=float):
    y = keep(g(dot(w, x, slip)))
    return {"y": y} | named("w", updated(w, x, keep(rate(eta, slip) * (r - y)), slip))


def softmax(w, x, slip, keep):
    powers = [keep(exp((-1 if slip == "sign" else 1) * dot(row, x, slip))) for row in w]
    return named("y", [power / sum(powers) for power in powers], 1)


def forward(w, v, x, slip, keep):
    z = [keep(sigma((-1 if slip == "sign" else 1) * dot(row, x, slip))) for row in w]
    return named("z", z, 1) | {"y": dot(v, z, slip)}


def backpropagation(w, v, x, r, eta, slip, keep):
    z, _, y = forward(w, v, x, slip if slip == "bias" else None, keep).values()
    size = keep(rate(eta, slip) * (r - y))
    v1 = v[1] + size * z if slip == "updated_v" else v[1]
    back = keep(size * v1 * keep(z * (1 - z)))
    return {"y": y, "dv0": size, "dv1": size * z, "dw10": back, "dw11": back * x[0]}


def momentum(r, w, eta, alpha, slip, keep):
    path = [w, w]
    for _ in range(3):
        before, now = path[-2:]
        path.append(keep(now - rate(eta, slip) * (now - r) + alpha * (now - before)))
    return named("w", path[2:], 1)


def adaptive_rate(r, w, eta, a, b, slip, keep):
    found = {}
    for t in (1, 2):
        error, w = (r - w) ** 2, keep(w - rate(eta, slip) * (w - r))
        eta += a if (r - w) ** 2 < error else -b * eta
        found |= {f"w{t}": w, f"eta{t}": eta}
    return found


def neighbours(x, r, query, width, origin, k, **_):
    pairs = sorted(zip(x, r, strict=True), key=lambda pair: abs(pair[0] - query))
    mates = [c for at, c in pairs if (at - origin) // width == (query - origin) // width]
    found = {}
    for name, voters in (("histogram", mates), ("neighbours", [c for _, c in pairs[:k]])):
        found[name] = voters.count(0) / len(voters)
        found[f"{name}_class"] = "A" if found[name] > 0.5 else "B"
    return found


def region(shapes, **_):
    def line(p, q):
        slope = None if p[0] == q[0] else Fraction(q[1] - p[1], q[0] - p[0])
        return slope, p[0] if slope is None else p[1] - slope * p[0]

    lines = {line(shape[i - 1], shape[i]) for shape in shapes for i in range(len(shape))}
    counts = {"lines": len(lines), "pieces": len(shapes), "inputs": len(shapes[0])}
    return counts | {"piece_gate": "AND", "output_gate": "OR"}


def hopfield(patterns, s, i, j, slip, **_):
    units = range(5)
    w = [[(a != b) * sum(p[a] * p[b] for p in patterns) / 5 for b in units] for a in units]
    h = sum(w[i - 1][b] * s[b] for b in units)
    new = [*s[: i - 1], 1 if h > 0 else -1, *s[i:]]
    after, before = (
        -sum(w[a][b] * t[a] * t[b] for a in units for b in units) / 2 for t in (new, s)
    )
    change = before - after if slip == "sign" else after - before
    return {"w": w[i - 1][j - 1], "h": h, "s": new[i - 1], "change": change}


# With the slips that each can make.
FORMULAS = {
    "boundary": (boundary, ["bias", "sign", "zero"]),
    "perceptron": (perceptron, ["eta", "bias", "sign", "zero"]),
    "lms": (lms, ["eta", "bias", "sign"]),
    "logistic": (lambda **given: lms(**given, g=sigma), ["eta", "bias", "sign"]),
    "softmax": (softmax, ["bias", "sign"]),
    "forward": (forward, ["bias", "sign"]),
    "backpropagation": (backpropagation, ["eta", "bias", "sign", "updated_v"]),
    "momentum": (momentum, ["eta", "sign"]),
    "adaptive-rate": (adaptive_rate, ["sign"]),
    "neighbours": (neighbours, []),
    "region": (region, []),
    "hopfield": (hopfield, ["sign"]),
    "sigmoid-slope": (
        lambda k, a, **_: {"slope": (sigma(k * (a + 1e-6)) - sigma(k * (a - 1e-6))) / 2e-6},
        [],
    ),
    "step-or-sigmoid": (lambda w, x, **_: {"y": sigma(dot(w, x)), "intercept": -w[0] / w[2]}, []),
}
