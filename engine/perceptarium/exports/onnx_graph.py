"""A model as an ONNX graph, in float64 like the engine. Importing this module imports onnx."""

import json
from functools import reduce
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from perceptarium.arrays import Floats
from perceptarium.data.basis import Term
from perceptarium.exports.blueprint import Blueprint
from perceptarium.network.activations import LEAK

# Old enough for any runtime in use; by default onnx stamps a version that few can open yet.
OPSET, IR_VERSION = 17, 8
OPERATORS = {"tanh": "Tanh", "relu": "Relu", "softmax": "Softmax", "sigmoid": "Sigmoid"}


class Graph:
    """Each method adds to the graph, and returns the name of the value that it made."""

    def __init__(self, prefix: str = "") -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self.names = (f"{prefix}{number}" for number in count())

    def constant(self, value: ArrayLike) -> str:
        name = f"constant_{next(self.names)}"
        self.constants.append(numpy_helper.from_array(np.array(value), name))
        return name

    def apply(self, operator: str, *given: str | ArrayLike, name: str = "", **settings: Any) -> str:
        inputs = [part if isinstance(part, str) else self.constant(part) for part in given]
        name = name or f"{operator.lower()}_{next(self.names)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **settings))
        return name

    def term(self, term: Term) -> str:
        factors = (self.apply("Gather", "inputs", np.array([j]), axis=1) for j in term.factors)
        product = reduce(lambda a, b: self.apply("Mul", a, b), factors)
        return self.apply(term.wave.title(), product) if term.wave else product

    def weighted_sums(self, z: str, rows: Floats) -> str:
        return self.apply("Gemm", z, rows[:, 1:], rows[:, 0], transB=1)

    def function(self, kind: str, a: str) -> str:
        if kind == "step":
            return self.apply("Cast", self.apply("Greater", a, 0.0), to=TensorProto.DOUBLE)
        if kind == "leaky_relu":  # LeakyRelu keeps its slope in float32
            return self.apply("Max", a, self.apply("Mul", a, LEAK))
        return self.apply(OPERATORS.get(kind, "Identity"), a)

    def through_time(self, kind: str, sums: str, feedback: Floats) -> str:
        """z(t) = g(sums(t) + U z(t − 1)), from z = 0."""
        step, units = Graph("step_"), len(feedback)
        a = step.apply("Add", "sums", step.apply("MatMul", "context", feedback.T))
        z = step.function(kind, a)
        results = [tensor(name, [units]) for name in (z, step.apply("Identity", z))]
        body = step.finish("step", [tensor("context", [units]), tensor("sums", [units])], results)
        given, made = [self.constant(np.zeros(units)), sums], ["last_context", "hidden"]
        self.nodes.append(helper.make_node("Scan", given, made, body=body, num_scan_inputs=1))
        return made[1]

    def finish(
        self, name: str, inputs: list[ValueInfoProto], outputs: list[ValueInfoProto]
    ) -> GraphProto:
        return helper.make_graph(self.nodes, name, inputs, outputs, self.constants)


def tensor(name: str, shape: list[int | str], kind: int = TensorProto.DOUBLE) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, kind, shape)


def add_scores(graph: Graph, model: Blueprint) -> str:
    z = "inputs"
    if model.has_basis:
        z = graph.apply("Concat", *map(graph.term, model.terms), axis=1)
    if scaling := model.feature_scaling:
        centred = graph.apply("Sub", z, np.array(scaling.mean, float))
        z = graph.apply("Div", centred, np.array(scaling.scale, float))
    for rows in model.layers[:-1]:
        a = graph.weighted_sums(z, rows)
        if model.feedback is None:
            z = graph.function(model.activation, a)
        else:
            z = graph.through_time(model.activation, a, model.feedback)
    return graph.weighted_sums(z, model.layers[-1])


def onnx_model(model: Blueprint) -> bytes:
    graph, width = Graph(), len(model.layers[-1])
    scores = add_scores(graph, model)
    y = graph.function(model.output, scores)
    if scaling := model.target_scaling:
        stretched = graph.apply("Mul", y, np.array(scaling.scale, float))
        y = graph.apply("Add", stretched, np.array(scaling.mean, float))
    results = [tensor(graph.apply("Identity", y, name="outputs"), ["rows", width])]
    if model.classes:
        if width == 1:  # class 0 has the score 0, and wins a tie
            scores = graph.apply("Pad", scores, np.array([0, 1, 0, 0]))
        graph.apply("ArgMax", scores, name="labels", axis=1, keepdims=0)
        results.append(tensor("labels", ["rows"], TensorProto.INT64))
    inputs = [tensor("inputs", ["rows", len(model.input_names)])]
    made = helper.make_model(
        graph.finish(f"network {model.shape}", inputs, results),
        producer_name="Perceptarium",
        ir_version=IR_VERSION,
        opset_imports=[helper.make_opsetid("", OPSET)],
    )
    names = {"inputs": model.input_names, "targets": model.target_names, "classes": model.classes}
    helper.set_model_props(made, {key: json.dumps(value) for key, value in names.items() if value})
    return bytes(made.SerializeToString())
