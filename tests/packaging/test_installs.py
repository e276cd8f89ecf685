"""A built wheel and an install from git each run the app, far from the checkout.

Nothing is downloaded. Each install gets an empty virtual environment, with links to the declared
dependencies and to no other package.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import venv
from importlib.metadata import Distribution, distribution
from pathlib import Path

import httpx2
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
# Without this, a caller's settings could steer git, Python or the server back to the checkout.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("GIT_", "PYTHON", "PERCEPTARIUM_", "NUMBA_"))
}


def run(*command, cwd, **variables):
    subprocess.run(command, cwd=cwd, env=ENVIRONMENT | variables, check=True, timeout=300)


def files_under(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in paths if "__pycache__" not in path.parts}


def site_packages(prefix):
    return Path(sysconfig.get_path("purelib", "venv", {"base": prefix}))


def link_dependencies(folder):
    """Link in what the package in `folder` requires, and what that requires in turn."""
    (package,) = folder.glob("perceptarium-*.dist-info")
    waiting, seen = list(Distribution.at(package).requires), set()
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        found = distribution(requirement.name)
        assert found.version in requirement.specifier, f"{requirement} is not what is installed"
        if canonicalize_name(requirement.name) not in seen:
            seen.add(canonicalize_name(requirement.name))
            waiting += found.requires or []
            for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
                if not (folder / name).exists():
                    (folder / name).symlink_to(found.locate_file(name))


def built_wheel(source):
    # By default `build` makes the wheel from the source archive, which tests that too.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    (wheel,) = source.glob("dist/*.whl")
    return wheel


def git_address(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], ["commit", "--message", "Test"]):
        run(*git, *command, cwd=source, GIT_CONFIG_GLOBAL=os.devnull)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree as it stands, committed or not."""
    copy = tmp_path_factory.mktemp("checkout") / "perceptarium"
    bulky = shutil.ignore_patterns(".git", ".venv", ".*_cache", "dist", "node_modules", ".DS_Store")
    return shutil.copytree(ROOT, copy, ignore=bulky)


@pytest.fixture(scope="module", params=[built_wheel, git_address])
def prefix(request, checkout, tmp_path_factory):
    """A virtual environment with the package installed, from a source that is then deleted."""
    folder = tmp_path_factory.mktemp("install")
    source, prefix = shutil.copytree(checkout, folder / "source"), folder / "venv"
    venv.create(prefix, symlinks=True)
    run(
        *(prefix / "bin/python", "-m", "pip", "install", request.param(source)),
        *("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"),
        cwd=folder,
        PYTHONPATH=sysconfig.get_path("purelib"),  # lends pip and Hatchling, for this command only
    )
    shutil.rmtree(source)
    link_dependencies(site_packages(prefix))
    return prefix


def is_listening(client):
    try:
        client.get("/healthz")
    except httpx2.TransportError:
        return False
    return True


@pytest.fixture(scope="module")
def client(prefix):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen(
        [prefix / "bin/perceptarium", "serve", "--no-browser", "--port", str(port)],
        cwd=prefix.parent,
        env=ENVIRONMENT | {"NUMBA_CACHE_DIR": str(prefix.parent / "cache")},
    )
    try:
        address = f"http://127.0.0.1:{port}"
        with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
            deadline = time.monotonic() + 300
            while not is_listening(client):
                assert server.poll() is None, "the server stopped"
                assert time.monotonic() < deadline, "the server never started"
                time.sleep(0.2)
            yield client
    finally:
        server.kill()
        server.wait()


def test_only_the_two_packages_are_installed(prefix):
    own = {path.name for path in site_packages(prefix).iterdir() if not path.is_symlink()}
    packages = {name for name in own if not name.endswith(".dist-info")}
    assert packages == {"perceptarium", "perceptarium_app"}


def test_no_file_is_left_out(prefix, checkout):
    places = {
        "engine/perceptarium": "perceptarium",
        "app/perceptarium_app": "perceptarium_app",
        "static": "perceptarium_app/static",
        "templates": "perceptarium_app/templates",
    }
    for source, installed in places.items():
        wanted = files_under(checkout / source)
        assert wanted
        assert wanted - files_under(site_packages(prefix) / installed) == set()


def test_the_health_check_answers(client):
    assert client.get("/healthz").json() == {"status": "ready"}


@pytest.mark.parametrize("page", ["/", "/docs"])
def test_a_page_and_every_file_it_names_are_served(client, page):
    html = client.get(page).raise_for_status().text
    addresses = set(re.findall(r"""["'](/static[^"'\s]*\.\w+)["']""", html))
    assert {".js", ".css"} <= {Path(address).suffix for address in addresses}
    for address in addresses:
        assert client.get(address).raise_for_status().content, address


def test_a_network_learns_xor(client):
    experiment = {
        "data": {
            "kind": "points",
            "inputs": [[0, 0], [0, 1], [1, 0], [1, 1]],
            "targets": [0, 1, 1, 0],
        },
        "model": {"hidden": [8]},
        "training": {"learning_rate": 0.5},
    }
    trained = client.post("/api/v1/train", json={"experiment": experiment, "epochs": 500})
    (frame,) = trained.raise_for_status().json()["frames"]
    assert frame["epoch"] == 500
    assert frame["metrics"]["train_accuracy"] == 1
