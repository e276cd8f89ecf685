"""Worksheets and their key: one HTML file each, which needs no server and is laid out for paper."""

from itertools import groupby
from typing import Literal

from perceptarium_app import assets
from perceptarium_app.exercises import sheets
from perceptarium_app.exercises.roster import Student
from perceptarium_app.pages import templates

Part = Literal["sheets", "key", "solutions"]
STYLES = ("tokens", "exercise", "paper")


def grouped(boxes: list[sheets.AnswerBox]) -> list[list[sheets.AnswerBox]]:
    """Neighbours such as w0, w1 and w2, which stay on one line."""
    return [list(run) for _, run in groupby(boxes, lambda box: box.name.rstrip("0123456789"))]


def printed(part: Part, students: list[Student], class_code: str, exercises: list[str]) -> str:
    def entries(student: Student) -> list[tuple[sheets.Question, sheets.Solution | None]]:
        whose = sheets.Whose(student=student.student, class_code=class_code)
        return [
            (
                sheets.question(name, whose),
                None if part == "sheets" else sheets.solution(name, whose),
            )
            for name in exercises
        ]

    return templates.get_template("worksheet.html").render(
        part=part,
        grouped=grouped,
        class_code=class_code,
        students=[(student, entries(student)) for student in students],
        rounding=sheets.ROUNDING,
        styles="\n".join(assets.files()[f"css/{name}.css"].decode() for name in STYLES),
    )
