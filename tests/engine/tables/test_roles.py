"""The default target, inputs and task."""

import pytest

from perceptarium import Experiment, train
from tests.engine.tables.files import read, roles

ROWS = range(24)


def table_of(**columns):
    lines = [list(columns), *zip(*columns.values(), strict=True)]
    return "\n".join(";".join(map(str, line)) for line in lines)


SIZE, WEIGHT = [i * 7 % 11 + 0.5 for i in ROWS], [i * 5 % 13 + 0.25 for i in ROWS]
KIND = ["ab"[i % 2] for i in ROWS]


@pytest.mark.parametrize(
    ("name", "values", "note"),
    [
        ("", ROWS, "row numbers"),
        ("X", [i + 1 for i in ROWS], "row numbers"),
        ("Unnamed: 0", [i * 5 % 24 for i in ROWS], "row numbers"),
        ("User ID", [9000 + i * i for i in ROWS], "identifiers"),
        ("PASSENGERID", [9000 + i * i for i in ROWS], "identifiers"),
        ("who", [f"person {i}" for i in ROWS], "different in most rows, like names"),
        ("when", [f"{i % 3 + 1}/5/2024" for i in ROWS], "dates or times"),
        ("when", [f"May {i % 3 + 1}, 2024" for i in ROWS], "dates or times"),
        ("when", [f"2024-05-0{i % 3 + 1}T10:00" for i in ROWS], "dates or times"),
        ("cabin", [i if i < 5 else "" for i in ROWS], "mostly missing"),
        ("site", [7] * 24, "the same in every row"),
    ],
)
def test_what_is_no_input_is_left_out_with_its_reason(name, values, note):
    table = read(table_of(**{name: values}, size=SIZE, kind=KIND))
    assert (table.columns[0].role, table.columns[0].note) == ("ignored", note)
    assert (table.data.input_names, table.rows) == (["size"], 24)


@pytest.mark.parametrize("name", ["x", "hours", "acid"])
def test_a_quantity_is_kept_though_it_counts_up(name):
    assert read(table_of(**{name: ROWS}, size=SIZE, y=WEIGHT)).data.input_names == [name, "size"]


@pytest.mark.parametrize(
    ("columns", "targets", "task"),
    [
        ({"size": SIZE, "weight": WEIGHT}, ["weight"], "regression"),
        ({"Species": KIND, "size": SIZE, "year": [2007, 2008] * 12}, ["Species"], "classification"),
        ({"wine": [1] * 12 + [2] * 12, "size": SIZE, "z": WEIGHT}, ["wine"], "classification"),
        ({"sex": KIND, "size": SIZE, "weight": WEIGHT}, ["weight"], "regression"),
        ({"x": SIZE, "y": WEIGHT, "z": SIZE[::-1]}, ["z"], "regression"),
        ({"size": SIZE, "Y1": WEIGHT, "Y2": SIZE[::-1]}, ["Y1", "Y2"], "regression"),
        ({"size": SIZE, "y1": [0, 1] * 12, "y2": [1, 0] * 12}, ["y1", "y2"], "classification"),
        ({"size": SIZE, "age": [20 + i for i in ROWS]}, ["age"], "regression"),
    ],
)
def test_the_default_target_and_task(columns, targets, task):
    table = read(table_of(**columns))
    assert [name for name, role in roles(table).items() if role == "target"] == targets
    assert (table.data.target_names, table.task) == (targets, task)
    assert train(Experiment(data=table.data, task=table.task)).frames[0].metrics.train_error > 0


@pytest.mark.parametrize(
    ("labels", "classes"),
    [(("1", "-1"), ["-1", "1"]), (("+", "-"), ["-", "+"]), (("c10", "c9"), ["c9", "c10"])],
)
def test_classes_keep_their_names_in_a_natural_order(labels, classes):
    data = read(f"0.5,{labels[0]}\n1.5,{labels[1]}\n").data
    assert (data.classes, data.targets) == (classes, [1, 0])


def test_rows_are_dropped_only_for_gaps_in_the_chosen_columns():
    text = "a,b,soil,kind\n1,?,clay,x\n2,5,NA,y\n3,6,None,x\n4,7,clay,y\n5,8,clay,\n"
    usual, chosen = read(text), read(text, input="A", target=4)
    assert (usual.rows, usual.dropped_rows) == (2, 3)
    assert [column.missing for column in usual.columns] == [0, 1, 1, 1]
    assert (chosen.data.inputs, chosen.dropped_rows) == ([[1], [2], [3], [4]], 1)


def test_the_task_and_the_header_can_be_chosen():
    text = "1990,2000,2010\n" + "".join(f"{i},{i * i},{i % 3}\n" for i in range(3, 12))
    assert read(text, header_row=1).classes == ["0", "1", "2"]
    assert read(text, header_row=1, task="regression").data.targets[:3] == [0, 1, 2]
    assert read(text, header_row=0).rows == 10


def test_repeated_names_are_told_apart():
    assert read("a,a,b\n1,2,x\n3,4,y\n").data.input_names == ["a (column 1)", "a (column 2)"]
