"""A listing as LaTeX or as CSV."""

import csv
import io
import re
from collections.abc import Callable

from perceptarium.working.lines import Equation, Line

COMMANDS = {
    "−": "-",
    "′": "'",
    "½": r"\tfrac12 ",
    "×": r"\times ",
    "·": r"\cdot ",
    "←": r"\leftarrow ",
    "∂": r"\partial ",
    "Σ": r"\textstyle\sum",
    "Δ": r"\Delta ",
    "α": r"\alpha ",
    "β": r"\beta ",
    "δ": r"\delta ",
    "ε": r"\varepsilon ",
    "η": r"\eta ",
    "λ": r"\lambda ",
    "φ": r"\phi ",
}
TERMS_IN_A_ROW = 3


def filled(worked: Equation, row: int, spell: Callable[[float], str]) -> str:
    """The pattern with its numbers, bracketing those that could be misread."""
    before, *pieces = worked.pattern.split("#")
    for number, after in zip(worked.numbers[row], pieces, strict=True):
        text, opens = spell(number + 0.0), before[-1:] in "(["
        bracket = (number < 0 or "e" in text) if after.startswith("^") else number < 0 and not opens
        before += (f"({text})" if bracket else text) + after
    return before


def maths(text: str) -> str:
    text = re.sub(r"(\d)e([+-]\d+)", lambda m: f"{m[1]}·10^{{{int(m[2])}}}", text)
    text = re.sub(r"[A-Za-z]{3,}", r"\\operatorname{\g<0>}", text)
    return text.replace(" or ", r"\text{ or }").translate(str.maketrans(COMMANDS))


def words(text: str) -> str:
    return "".join(f"${COMMANDS[sign].strip()}$" if sign in COMMANDS else sign for sign in text)


def latex_rows(worked: Equation, indices: list[str]) -> list[str]:
    def spell(number: float) -> str:
        return f"{number + 0.0:.{worked.digits + 1}g}"

    # The formula is written once, for the first unit or weight.
    where = f" \\qquad ({indices[0]})" if any(indices) and len(indices) == len(worked.names) else ""
    rows = []
    for row, (name, value) in enumerate(zip(worked.names, worked.values, strict=True)):
        terms = maths(filled(worked, row, spell)).split(" + ")
        groups = (terms[i : i + TERMS_IN_A_ROW] for i in range(0, len(terms), TERMS_IN_A_ROW))
        working = " \\\\\n  &\\quad + ".join(" + ".join(group) for group in groups)
        formula = (
            f"{maths(worked.formula)}{where} \\\\\n  &= " if worked.formula and not row else ""
        )
        result = " = ".join(filter(None, [working, maths(spell(value))]))
        rows.append(f"  {maths(name)} &= {formula}{result}")
    return rows


def as_latex(summary: str, lines: list[Line]) -> str:
    parts = ["% Needs \\usepackage{amsmath}.\n\\allowdisplaybreaks", words(summary)]
    for number, line in enumerate(lines, 1):
        rows = " \\\\\n".join(
            row for worked in line.equations for row in latex_rows(worked, line.indices)
        )
        heading = f"\\paragraph{{{number}. ${maths(line.rule)}$}} {words(line.note)}"
        parts.append(f"{heading}\n\\begin{{align*}}\n{rows}\n\\end{{align*}}")
    return "\n\n".join(parts) + "\n"


def as_csv(lines: list[Line]) -> str:
    out = io.StringIO()
    table = csv.writer(out, lineterminator="\n")
    table.writerow(["line", "kind", "quantity", "formula", "working", "value"])
    for number, line in enumerate(lines, 1):
        for worked in line.equations:
            for row, (name, value) in enumerate(zip(worked.names, worked.values, strict=True)):
                texts = (name, worked.formula, filled(worked, row, repr))
                plain = (re.sub("[{}]", "", text) for text in texts)
                table.writerow([number, line.kind, *plain, value + 0.0])
    return out.getvalue()
