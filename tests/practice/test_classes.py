"""What a lecturer does: rosters, worksheets and grade sheets, by command and over REST."""

import csv
import io
import json
import re
import shlex
from pathlib import Path

import pytest
import xlsxwriter
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from perceptarium_app.cli import commands
from perceptarium_app.exercises.kinds import EXERCISES
from perceptarium_app.exercises.roster import read_roster
from perceptarium_app.server import create_app
from tests.api.test_manual import holds

SAVED = Path(__file__).with_name("answers-1.json").read_text(encoding="utf-8")
MANUAL = (Path(__file__).parents[2] / "docs" / "practice.md").read_text(encoding="utf-8")
API = "/api/v1/practice"


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as client:
        yield client


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("answers/moodle").mkdir(parents=True)
    Path("answers/moodle/first.json").write_text(SAVED, encoding="utf-8")
    Path("roster.csv").write_text("ID,Name\n007,<b>Ada</b>\n008,Alan\n")
    return lambda line: CliRunner().invoke(commands, shlex.split(line))


def saved(**changes):
    return json.dumps(json.loads(SAVED) | changes)


@pytest.mark.parametrize(
    ("text", "encoding", "expected"),
    [
        ("Ada Lovelace\n\nAlan Turing\nada lovelace", "utf-8", ["Ada Lovelace", "Alan Turing"]),
        ("Name\r\nLovelace, Ada\r\nÉva Ö\r\n", "utf-8-sig", ["Lovelace, Ada", "Éva Ö"]),
        ("ML 2027\nNo;Student ID;Name\n1;007;José\n2;008;Zoë\n", "cp1252", ["007", "008"]),
        ("First name\tSurname\tEmail\nAda\tKing\ta@b.example\n", "utf-16", ["Ada King"]),
        ('Student,ID,SIS User ID\n Points Possible,,\n"King, Ada",41,s9\n', "utf-8", ["41"]),
        ("1,Ada King,20270\n2,Alan Turing,20271\n", "utf-8", ["20270", "20271"]),
    ],
)
def test_a_roster_is_read_as_people_save_it(text, encoding, expected):
    assert [one.student for one in read_roster(text.encode(encoding)).students] == expected


def test_a_workbook_is_read_by_the_column_that_is_named(client):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Numéro"])
        sheet.write_row(1, 0, ["Ada", 20270001])
    found = client.post(f"{API}/roster?column=Numéro", content=content.getvalue()).json()
    assert found["students"] == [{"student": "20270001", "name": "Ada"}]


def test_sheets_have_the_names_as_text_and_only_the_key_has_the_answers(run):
    assert run("worksheet roster.csv --only region").exit_code == 0
    sheets, key = (Path(f"worksheets/{part}.html").read_text("utf-8") for part in ("sheets", "key"))
    assert "&lt;b&gt;Ada" in sheets
    assert (sheets.count("<b>AND</b>"), key.count("<b>AND</b>")) == (0, 2)


def test_marking_reports_bad_and_duplicate_files_and_goes_on(run):
    files = {
        "cut.json": SAVED[:90],
        "future.json": saved(version=2),
        "older.json": saved(saved_at="2027-01-01T00:00:00Z", exercises={}),
        "boxes.json": saved(student="B", exercises={"gate": {"answers": {"w9": "1"}}}),
        "formula.json": saved(student="=1+1", exercises={}),
    }
    for name, text in files.items():
        Path("answers", name).write_text(text, encoding="utf-8")
    result = run("mark answers")
    assert sorted(re.findall(r"Left out (\w+)", result.stderr)) == [
        "boxes",
        "cut",
        "future",
        "older",
    ]
    first, second, *left_out = csv.DictReader(
        io.StringIO(Path("grades.csv").read_text("utf-8-sig"))
    )
    assert [first[name] for name in ("score", "boundary", "gate", "lms")] == ["1", "1", "0", ""]
    assert (first["right only after solution"], first["slips"]) == ("gate", "gate: g(0) taken as 1")
    assert (second["student"], result.exit_code) == ("'=1+1", 0)
    notes = {row["file"]: row["note"] for row in left_out if not row["student"] + row["score"]}
    assert sorted(notes) == ["boxes.json", "cut.json", "future.json", "older.json"]
    assert notes["cut.json"].startswith("left out: it is not a whole answer file")


def test_a_roster_adds_names_and_shows_who_is_missing_or_unknown(client, run):
    roster = b"ID,Name\n0,Ada King\n8,Alan Turing\n9,=Eve\n"
    Path("answers/roster.csv").write_bytes(roster)
    Path("answers/alan.json").write_text(by_name := saved(student="alan turing", exercises={}))
    assert "may be 8" in run("mark answers --roster answers/roster.csv").stderr
    text = Path("grades.csv").read_bytes().decode()
    rows = csv.DictReader(io.StringIO(text))
    assert [[row[key] for key in ("student", "name", "score", "note")] for row in rows] == [
        ["0", "Ada King", "1", ""],
        ["alan turing", "", "0", "not on the roster; may be 8"],
        ["8", "Alan Turing", "", "no answers handed in"],
        ["9", "'=Eve", "", "no answers handed in"],
    ]
    students = client.post(f"{API}/roster", content=roster).json()["students"]
    files = [
        {"name": "alan.json", "content": by_name},
        {"name": "moodle/first.json", "content": SAVED},
    ]
    found = client.post(f"{API}/grades", json={"files": files, "roster": students}).json()
    assert (found["csv"], found["missing"]) == (text, students[1:])


def test_two_students_with_one_id_are_both_named(client, run):
    Path("roster.csv").write_text("ID,Name\n7,Ada\n7,ADA\n7,Bob\n")
    message = "'Ada' and 'Bob' both have the ID '7'"
    for line in ("worksheet roster.csv", "mark answers --roster roster.csv"):
        result = run(line)
        assert (result.exit_code, message in result.stderr) == (1, True)
    roster = [{"student": "7", "name": name} for name in ("Ada", "Bob")]
    answer = client.post(f"{API}/grades", json={"files": [], "roster": roster})
    assert (answer.status_code, message in answer.text) == (422, True)


@pytest.mark.parametrize(("w0", "score"), [("-0.5", 1), ("-5", 0)])
def test_a_kept_answer_counts_only_if_it_is_right(client, w0, score):
    gate = {"answers": {"w0": "9"}, "right_answers": {"w0": w0, "w1": "1", "w2": "1"}}
    files = [{"name": "a", "content": saved(exercises={"gate": gate})}]
    assert client.post(f"{API}/grades", json={"files": files}).json()["grades"][0]["score"] == score


def test_rest_marks_only_as_many_files_as_take_about_a_second(client):
    files = [{"name": "a", "content": ""}] * 26
    codes = [client.post(f"{API}/grades", json={"files": files[:n]}).status_code for n in (25, 26)]
    assert codes == [200, 422]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("worksheet absent.csv", "absent.csv"),
        ("worksheet roster.csv --only gates", "there is no exercise 'gates'"),
        ("worksheet roster.csv --column Number", "no column has the heading"),
        ("mark answers --class ML2", "its class code is ''"),
    ],
)
def test_a_command_that_cannot_work_says_why(run, line, message):
    result = run(line)
    assert (result.exit_code, message in result.stderr) == (1, True)


@pytest.mark.parametrize("call", ["sheet", "check", "solution", "worksheet", "grades"])
def test_each_call_answers_its_example_and_refuses_an_empty_body(client, call):
    body = client.get("/openapi.json").json()["paths"][f"{API}/{call}"]["post"]["requestBody"]
    example = body["content"]["application/json"]["examples"]["example"]["value"]
    assert client.post(f"{API}/{call}", json=example).status_code == 200
    assert client.post(f"{API}/{call}", json={}).status_code == 422


def test_the_manual_works_as_written(client, run):
    assert [name for name in EXERCISES if f"`{name}`" not in MANUAL] == []
    lines = re.findall(r"^perceptarium (.*)", MANUAL, re.M)
    Path("answers/ml1.json").write_text(saved(class_code="ML1"))
    assert [run(line).exit_code for line in lines] == [0, 0]
    calls = re.findall(r"curl \S+:8000(\S+) --json '(.*?)'\n```\s+```json(.*?)```", MANUAL, re.S)
    assert len(calls) == MANUAL.count("curl ") > 0
    for path, body, shown in calls:
        assert holds(client.post(path, content=body).json(), json.loads(shown))
