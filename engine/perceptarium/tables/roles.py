"""The defaults: which column is the target, which are inputs, and what kind of task it is."""

import re

import numpy as np

from perceptarium.data.generators import Task
from perceptarium.limits import MAX_CLASSES
from perceptarium.tables.columns import Column

# Earlier groups win.
TARGET_NAMES = (
    r"(target|class|label|output|outcome)( (name|label|id|value))?",
    r"species|variety|diagnosis|survived|response|result",
)
NUMBERED_TARGET = re.compile(r"(y|r|target|output|out|label|class) ?\d+")
IDENTIFIER = re.compile(r"(.* )?(id|uuid|identifier)|id .*")
COUNTER = re.compile(r"#|idx|index|row( ?names?| number)?|n[or]|serial( no)?|unnamed \d+")
ROW_NOUN = re.compile(r"x|n|obs|number|sample|case|subject|student|(.* )?n[or]")
RUN_TOGETHER_ID = re.compile(r"\w{3,}(?<!ac|pa|gr|qu|lu)(?<!lip|sol|hum)id")
TIME_STAMP = re.compile(r"(.* )?(date|timestamp|datetime)")
MOST_CATEGORIES = 50
USUAL_MOST_CLASSES = 10


def words(column: Column) -> str:
    """PassengerId, passenger_id and "Passenger ID" are all "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name if column.named else "")
    return " ".join(re.findall(r"[^\W_]+|#", spaced)).casefold()


def why_no_input(column: Column, columns: list[Column]) -> str | None:
    rows, distinct = int((~column.missing).sum()), len(column.distinct)
    name = words(column)
    if not rows:
        return "empty"
    if column.kind == "date" or TIME_STAMP.fullmatch(name):
        return "dates or times"
    if 2 * rows < len(column.values):
        return "mostly missing"
    if distinct == 1 < rows:
        return "the same in every row"
    if column.whole and IDENTIFIER.fullmatch(name):
        return "identifiers"
    if column.kind == "text":
        if distinct == rows >= 5 or (distinct > 10 and 2 * distinct > rows):
            return "different in most rows, like names"
        return f"over {MOST_CATEGORIES} different values" if distinct > MOST_CATEGORIES else None
    return why_only_a_label(column, columns) if column.whole and distinct >= 0.9 * rows else None


def why_only_a_label(column: Column, columns: list[Column]) -> str | None:
    """For whole numbers that seldom repeat."""
    name, rows = words(column), len(column.values)
    if COUNTER.fullmatch(name):
        return "row numbers"
    if column is not columns[0] or len(columns) < 3:
        return None
    counts_up = column.values[0] in (0, 1) and (np.diff(column.values) == 1).all()
    # In a short table that was typed by hand, 1, 2, 3, … may well be hours of study.
    telling = rows >= 30 or (rows >= 5 and (not name or ROW_NOUN.fullmatch(name)))
    coordinate = name in ("x", "x1", "t") and any(words(other) in ("y", "x2") for other in columns)
    if (not name and columns[-1].named) or (counts_up and telling and not coordinate):
        return "row numbers"
    long_codes = not name and np.median(column.distinct) >= 100_000
    return "identifiers" if long_codes or RUN_TOGETHER_ID.fullmatch(name) else None


def has_classes(column: Column) -> bool:
    distinct = len(column.distinct)
    if column.kind != "number" or distinct == 2:
        return True
    called_so = re.search(r"\b(class|label|category|digit)", words(column))
    most = MAX_CLASSES if called_so else min(USUAL_MOST_CLASSES, len(column.values) // 2)
    return column.whole and distinct <= most


def usual_targets(columns: list[Column], free: list[int]) -> list[int]:
    """Chosen from the `free` columns: those that the user has not made inputs."""
    for pattern in TARGET_NAMES:
        for j in reversed(free):
            if re.fullmatch(pattern, words(columns[j])) and len(columns[j].distinct):
                return [j]
    usable = [j for j in free if not why_no_input(columns[j], columns)] or free
    numbered = [j for j in usable if NUMBERED_TARGET.fullmatch(words(columns[j]))]
    if 1 < len(numbered) < len(usable) and numbered == usable[-len(numbered) :]:
        return numbered
    first, last = columns[usable[0]], columns[usable[-1]]
    if words(first) == "y" and not has_classes(last):
        return usable[:1]
    # Older collections put the class first, and sort the rows by it.
    grouped = np.count_nonzero(np.diff(first.values[~first.missing])) < len(first.distinct)
    class_first = has_classes(first) and (grouped or (first.kind == "text" and not first.named))
    return usable[:1] if class_first and not has_classes(last) and len(usable) > 2 else usable[-1:]


def is_one_hot(targets: list[Column]) -> bool:
    """Several columns of 0 and 1 that mark one class in each row."""
    table = np.column_stack([column.values for column in targets])
    table = table[~np.isnan(table).any(axis=1)]
    return len(targets) > 1 and bool(
        np.isin(table, (0, 1)).all() and (table.sum(axis=1) == 1).all()
    )


def usual_task(targets: list[Column]) -> Task:
    classifies = has_classes(targets[0]) if len(targets) == 1 else is_one_hot(targets)
    return "classification" if classifies else "regression"
