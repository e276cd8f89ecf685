import base64
import doctest
import gzip
import json
import tracemalloc
import zlib
from pathlib import Path

import pytest

import perceptarium
from perceptarium_app.course import library

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "saved"
FILE = json.loads((SAMPLES / "playground-1.json").read_text())
LESSON = json.loads((SAMPLES / "lesson-1.json").read_text())
WIDE = {"data": {"kind": "points", "inputs": [[0, 1, 2], [2, 0, 1]], "targets": [0, 1]}}
LINK = (SAMPLES / "playground-1.link").read_text().strip()


def read(client, content, status=200):
    body = json.dumps(content) if isinstance(content, dict) else content
    answer = client.post("/api/v1/saved", content=body)
    assert answer.status_code == status, answer.text
    return answer.json()


def link_to(packed):
    return "#saved=1." + base64.urlsafe_b64encode(packed).decode()


def holds(answer, written):
    """Later versions may add fields, but may change none."""
    if isinstance(written, dict):
        return all(holds(answer[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(answer) == len(written) and all(map(holds, answer, written))
    return answer == written


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.json")), ids=lambda file: file.stem)
def test_files_and_links_from_every_release_open_unchanged(client, file):
    written = json.loads(file.read_text())
    assert holds(read(client, file.read_bytes()), written)
    assert holds(read(client, file.with_suffix(".link").read_bytes()), written | {"moments": []})


def test_the_reader_takes_the_work_that_browsers_have_stored(client):
    work = json.loads((ROOT / "tests/browser/stored/playground-1.json").read_text())["work"]
    assert holds(read(client, work), work)


@pytest.mark.parametrize("name", library.listings())
def test_every_step_and_solution_of_a_lesson_opens_unchanged(client, name):
    for number, step in enumerate(library.lesson(name).steps, 1):
        for stage in [step.stage, *([step.goal.solution.stage] if step.goal else [])]:
            saved = stage.model_dump(mode="json") | {"lesson": {"id": name, "step": number}}
            saved["options"] = saved.pop("studies")
            opened = read(client, saved)
            assert holds(opened, saved | {"experiment": {}})
            runs = [perceptarium.Experiment(**one["experiment"]) for one in (saved, opened)]
            first, second = (perceptarium.train(run, updates=0).frames[0] for run in runs)
            assert first == second


@pytest.mark.parametrize(
    "data",
    [
        {"kind": "generated", "name": "blobs"},
        {"kind": "points", "inputs": [[0, 1, 2], [3, 1, 0]] * 15, "targets": [0, 1] * 15},
    ],
)
def test_a_bare_experiment_opens_as_the_same_run(client, data):
    spec = {"data": data, "seed": 7}
    opened = read(client, json.dumps(spec).encode("utf-16"))
    runs = [perceptarium.Experiment(**one) for one in (spec, opened["experiment"])]
    assert len({perceptarium.train(run, epochs=2).state.model_dump_json() for run in runs}) == 1
    assert opened["source"]["name"]


def test_a_file_may_come_compressed(client):
    assert read(client, gzip.compress(json.dumps(FILE).encode())) == read(client, FILE)


def test_a_link_survives_a_mail_program(client):
    wrapped = f"<{LINK[:70]}\r\n {LINK[70:]}>."
    assert read(client, wrapped) == read(client, LINK)


def test_a_link_that_is_cut_or_mistyped_anywhere_is_refused():
    for at in range(LINK.index("=") + 1, len(LINK) - 1, 7):
        typo = LINK[:at] + ("A" if LINK[at] != "A" else "B") + LINK[at + 1 :]
        for link in (LINK[:at], typo):
            with pytest.raises(perceptarium.InvalidInputError, match="damaged or cut off"):
                perceptarium.read_saved(link)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        ("a,b\n1,2", "neither a saved"),
        ({"name": "some other file"}, "neither a saved"),
        (json.dumps(FILE)[:900], "damaged or cut off"),
        ('{"data": ' + "[" * 5000, "damaged or cut off"),
        ('{"data": [' + "[]," * 500_000 + "[]]}", "more than the largest run"),
        (FILE | {"version": 2, "new": 1}, "newer Perceptarium"),
        (LINK.replace("=1.", "=2."), "newer Perceptarium"),
        (FILE | {"colour": 1}, "at colour: there is no such field"),
        (FILE | {"bounds": [[1, 1], [0, 1]]}, "at bounds"),
        (FILE | {"bounds": [[0, 1]]}, "two ranges"),
        (FILE | {"options": {"seeds": {"epochs": "<b>"}}}, "options.seeds.epochs"),
        (FILE | {"options": {"race": {"rivals": [{"path": "__proto__.x"}]}}}, "rivals.0.path"),
        (FILE | {"state": {"weights": [[[1], [1, 2]]]}}, "weights"),
        (FILE | {"experiment": WIDE, "state": None, "axes": [0, 7]}, "axes"),
        (FILE | {"marker": [1, 2, 3]}, "inputs"),
        ({"data": {"kind": "series"}}, "does not show series"),
        (LESSON | {"lesson": {"id": "../docs"}}, "at lesson.id"),
        (LESSON | {"lesson": {"id": "alchemy"}}, "no lesson called alchemy"),
        (LESSON | {"lesson": {"id": "linear-discriminant", "step": 40}}, "no step 40"),
        (LESSON | {"lesson": {"id": "recurrent"}}, "does not fit its step"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_explained(client, content, message):
    assert message in read(client, content, 422)["detail"]


def test_a_link_that_inflates_past_the_limit_is_refused_in_little_memory():
    packer = zlib.compressobj(1)
    link = link_to(b"".join(packer.compress(b" " * 10**6) for _ in range(201)) + packer.flush())
    tracemalloc.start()
    try:
        with pytest.raises(perceptarium.InvalidInputError, match="over 200 MB"):
            perceptarium.read_saved(link)
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


def test_the_manual_works_and_names_every_field(tmp_path, monkeypatch):
    manual = ROOT / "docs" / "sharing.md"
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(manual), module_relative=False, encoding="utf-8", verbose=False)
    assert (results.failed, results.attempted > 0) == (0, True)
    text = manual.read_text(encoding="utf-8")
    assert [name for name in perceptarium.Saved.model_fields if f"`{name}`" not in text] == []
