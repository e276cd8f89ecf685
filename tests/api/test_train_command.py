import doctest
import json
import re
import shlex
import signal
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import perceptarium
from perceptarium_app.cli import commands

MANUAL = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def plants(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [
        f"{n + 1},{n % 7 / 10 + 3 * (n % 2)},{n % 5 + 0.5 if n else ''},{('moss', 'fern')[n % 2]}"
        for n in range(60)
    ]
    Path("plants.csv").write_text("\n".join(["id,height,width,kind", *rows]))


def train(arguments, code=0):
    result = CliRunner().invoke(
        commands, ["train", *shlex.split(arguments)], catch_exceptions=False
    )
    assert result.exit_code == code, result.output
    return result


def test_the_manuals_examples_print_what_is_shown():
    examples = re.findall(r"```console\n\$ perceptarium train (.*?)\n(.*?)```", MANUAL, re.S)
    assert len(examples) == MANUAL.count("$ ")
    for arguments, shown in examples:
        result = train(arguments, code=int("exists already" in shown))
        printed = result.stdout or result.stderr
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_manual_names_every_flag():
    flags = [
        flag for p in typer.main.get_command(commands).commands["train"].params for flag in p.opts
    ]
    assert [flag for flag in flags[1:] if f"`{flag}`" not in MANUAL] == []


def test_a_table_trains_with_the_settings_that_the_page_starts_with():
    assert "epochs" in train("plants.csv --save run.json").stderr
    saved, table = perceptarium.read_saved("run.json"), perceptarium.read_table("plants.csv")
    assert saved.experiment.model_dump(exclude={"data"}) == table.settings
    assert saved.source.title == "plants.csv"
    assert saved.moments[-1].metrics.test_accuracy == 1


def test_going_on_gives_one_unbroken_run_and_its_curves(client):
    train("plants.csv --epochs 150 --optimizer adam --save 0.json")
    for n in range(3):
        train(f"{n}.json --epochs 150 --save {n + 1}.json")
    saved = perceptarium.read_saved("3.json")
    assert saved.state == perceptarium.train(saved.experiment, epochs=600).state
    epochs = [moment.epoch for moment in saved.moments]
    assert (epochs[0], epochs[-1], epochs) == (0, 600, sorted(set(epochs)))
    assert 100 < len(epochs) <= 300
    assert client.post("/api/v1/saved", content=Path("3.json").read_bytes()).status_code == 200


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (
            "--hidden none --batch-size all",
            ["no hidden layers", "batch all", "epoch 7, 32 updates"],
        ),
        ("--hidden 3,2 --activation relu --restart", ["hidden 3,2, relu", "the start", "epoch 2,"]),
        ("--momentum 0.9", ["sgd", "momentum 0.9"]),
        ("--model perceptron", ["perceptron, no hidden layers", "the start"]),
        ("--test-fraction 0 --scaling none", ["none\n"]),
    ],
)
def test_flags_change_a_saved_run(flags, expected):
    train("plants.csv --epochs 5 --batch-size 8 --save run.json")
    printed = train(f"run.json --epochs 2 {flags}").stdout
    assert [words for words in expected if words not in printed] == [], printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nothing.csv", "Cannot read nothing.csv: No such file"),
        (".", "Cannot read ."),
        ("plants.csv --target colour", "--target: "),
        ("plants.csv --separator dash", "--separator: "),
        ("plants.csv --hidden 8,many", "--hidden: "),
        ("plants.csv --learning-rate -1", "--learning-rate: "),
        ("plants.csv --epochs -1", "--epochs: "),
        ("plants.csv --activation step", "--activation: a step is flat"),
        ("plants.csv --optimizer adam --momentum 0.5", "momentum belongs to sgd"),
        ("plants.csv --save missing/run.json", "its folder is missing"),
        ("plants.csv --save . --force", "it is a folder"),
        ("plants.csv --save cut.json", "exists already"),
        ("cut.json", "damaged or cut off"),
        ("cut.json --target 1", "--target: it applies only to tables"),
        ("http://127.0.0.1:8000/#saved=2.abc", "newer Perceptarium"),
    ],
)
def test_a_fault_is_one_line(arguments, message):
    Path("cut.json").write_text('{"experiment": {')
    [line] = train(arguments, code=1).stderr.splitlines()
    assert message in line
    assert Path("cut.json").read_text() == '{"experiment": {'


def test_divergence_is_a_failure_that_is_still_saved():
    flags = "--target height --activation linear --learning-rate 1e6 --epochs 9 --save run.json"
    assert "Training diverged" in train(f"plants.csv --optimizer sgd {flags}", code=1).stderr
    assert perceptarium.read_saved("run.json").status == "diverged"


def test_ctrl_c_keeps_the_progress_under_a_new_name(monkeypatch):
    train_saved = perceptarium.train_saved

    def interrupted(saved, epochs, report):
        def press(*news):
            signal.raise_signal(signal.SIGINT)
            return report(*news)

        return train_saved(saved, epochs, press)

    monkeypatch.setattr(perceptarium, "train_saved", interrupted)
    Path("plants-stopped.json").write_text("mine")
    assert "Accuracy" in train("plants.csv --epochs 1000000000", code=130).stdout
    assert Path("plants-stopped.json").read_text() == "mine"
    assert 0 < perceptarium.read_saved("plants-stopped-2.json").state.epoch < 10**9


def test_names_cannot_send_control_codes():
    name = "a\x1b]0;b\x07\x9b2J\u202ec"
    rows = [f"{n % 4}.5,{(name, '[red]x')[n % 2]}" for n in range(30)]
    Path("odd.csv").write_text("\n".join([f"{name},kind", *rows]), encoding="utf-8")
    Path("odd.json").write_text(json.dumps({"data": {"kind": "series"}, name: 1}))
    for result in (train("odd.csv --epochs 1"), train("odd.json", code=1)):
        assert not set("\x1b\x07\x9b\u202e") & set(result.output)
        assert "a\\x1b]0;b\\x07" in result.output
