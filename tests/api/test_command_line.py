import socket
import subprocess
import sys

import httpx2
import pytest
from typer.testing import CliRunner

from perceptarium_app.cli import commands
from tests.api.calls import TRAIN, request


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_a_taken_port_is_explained(taken_port):
    result = CliRunner().invoke(commands, ["serve", "--port", str(taken_port)])
    assert result.exit_code == 1
    assert str(taken_port) in result.stderr
    assert "Choose another address with --host or --port" in result.stderr


def test_the_bare_command_serves_on_the_port_in_the_environment(taken_port):
    result = CliRunner().invoke(commands, [], env={"PERCEPTARIUM_PORT": str(taken_port)})
    assert result.exit_code == 1
    assert str(taken_port) in result.stderr


@pytest.mark.parametrize(
    ("options", "environment", "code", "message"),
    [
        (["--port", "70000"], {}, 1, "port: Input should be less than or equal to 65535"),
        (["--workers", "0"], {}, 1, "workers: Input should be greater than or equal to 1"),
        ([], {"PERCEPTARIUM_SECONDS": "soon"}, 1, "seconds: Input should be a valid number"),
        (["--port", "http"], {}, 2, "Invalid value"),
        (["--colour"], {}, 2, "No such option"),
    ],
)
def test_a_bad_option_is_explained(options, environment, code, message):
    result = CliRunner().invoke(commands, ["serve", *options], env=environment)
    assert result.exit_code == code
    assert message in result.stderr


def test_the_server_trains_once_it_says_that_it_is_ready():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [sys.executable, "-m", "perceptarium_app", "serve", f"--port={port}", "--no-browser"]
    address = f"http://127.0.0.1:{port}"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any(f"ready at {address}/" in line for line in server.stdout)
            with httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
                assert client.get("/healthz").status_code == 200
                assert client.post(TRAIN, json=request(epochs=3)).json()["state"]["epoch"] == 3
        finally:
            server.terminate()
