"""What the source imports is declared, and what is declared is pinned."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def imported_modules():
    for path in [*ROOT.glob("app/**/*.py"), *ROOT.glob("engine/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                yield node.module


def pins(name):
    """(package, version) for each line of a requirements file."""
    lines = (ROOT / f"scripts/requirements/{name}.txt").read_text(encoding="utf-8").splitlines()
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    return {(pin.name, str(pin.specifier).removeprefix("==")) for pin in requirements}


def test_every_third_party_import_is_a_declared_dependency():
    declared = {canonicalize_name(Requirement(line).name) for line in PROJECT["dependencies"]}
    provided = {
        module
        for module, packages in packages_distributions().items()
        if declared & set(map(canonicalize_name, packages))
    }
    imported = {module.partition(".")[0] for module in imported_modules()}
    assert imported - sys.stdlib_module_names - provided == {"perceptarium", "perceptarium_app"}


@pytest.mark.parametrize("name", ["app", "test", "benchmark"])
def test_every_declared_dependency_is_pinned_within_its_range(name):
    pinned = pins(name)
    for line in PROJECT["dependencies"] + PROJECT["optional-dependencies"].get(name, []):
        wanted = Requirement(line)
        package = canonicalize_name(wanted.name)
        versions = [version for other, version in pinned if other == package]
        assert versions, f"{line} is not pinned; run scripts/pin"
        assert all(version in wanted.specifier for version in versions), f"{line}: run scripts/pin"


def test_the_tests_run_on_the_versions_that_users_get():
    assert pins("app") <= pins("test")
