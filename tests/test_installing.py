"""A machine that cannot build Regalia is told what it needs, and a wheel lacks no file."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from scripts import prerequisites

ROOT = Path(__file__).parents[1]


def with_node(folder, version, npm=True):
    """A PATH on which a stand-in for Node, which only tells its version, is found first."""
    for name in ["node"] + ["npm"] * npm:
        (folder / name).write_text(f"#!/bin/sh\necho {version}\n")
        (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}" if npm else str(folder)


def run(*arguments, **variables):
    command = [sys.executable, *arguments]
    environment = os.environ | variables
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("version", ["v20.19.0", "v20.20.2", "v22.12.0", "v24.0.0"])
def test_a_node_that_vite_runs_on_is_accepted(version, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", with_node(tmp_path, version))
    assert prerequisites.node_problem() is None


@pytest.mark.parametrize("version", ["v18.20.5", "v20.18.3", "v21.7.3", "v22.11.0", ""])
def test_another_node_is_refused_with_both_versions(version, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", with_node(tmp_path, version))
    problem = prerequisites.node_problem()
    assert "need Node 20.19" in problem
    assert problem.endswith(f"node is {version or 'broken'}.")


def test_a_missing_node_or_npm_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Node is not installed" in prerequisites.node_problem()
    with_node(tmp_path, "v22.12.0", npm=False)
    assert "need npm" in prerequisites.node_problem()


def test_missing_headers_are_told_from_a_missing_compiler(tmp_path, monkeypatch):
    compiler = tmp_path / "cc"
    monkeypatch.setenv("CC", str(compiler))
    assert "no C compiler works" in prerequisites.compiler_problem()
    compiler.write_text('#!/bin/sh\n! grep -q Python.h "$4"\n')
    compiler.chmod(0o755)
    assert "headers are missing" in prerequisites.compiler_problem()


@pytest.mark.parametrize(
    ("python", "macos", "machine", "needed"),
    [
        ((3, 9), "15.1", "arm64", "3.11 or later"),
        ((3, 14), "15.1", "x86_64", "3.11, 3.12 or 3.13"),
        ((3, 14), "13.7.1", "arm64", "3.11, 3.12 or 3.13"),
        ((3, 14), "14.0", "arm64", None),
        ((3, 13), "13.7.1", "x86_64", None),
        ((3, 14), "", "x86_64", None),
    ],
)
def test_a_python_is_refused_only_where_it_cannot_work(python, macos, machine, needed):
    problem = prerequisites.python_problem(python, macos, machine)
    assert needed in problem if needed else problem is None


def test_make_hears_of_every_problem_at_once(tmp_path):
    result = run("scripts/prerequisites.py", CC="false", PATH=with_node(tmp_path, "v18.20.5"))
    assert result.returncode == 1
    assert "no C compiler works" in result.stderr
    assert "is v18.20.5" in result.stderr


def test_pip_is_stopped_at_once_unless_the_step_is_skipped(tmp_path):
    lacking = {"CC": "false", "PATH": with_node(tmp_path, "v18.20.5")}
    for skipped, cause in [("pages", "no C compiler works"), ("compile", "is v18.20.5")]:
        result = run("setup.py", "--name", REGALIA_SKIP=skipped, **lacking)
        assert result.returncode == 1
        assert cause in result.stderr
    assert run("setup.py", "--name", REGALIA_SKIP="compile,pages", **lacking).stdout == "regalia\n"


def test_every_data_file_of_the_package_goes_into_a_wheel():
    package, project = ROOT / "src/regalia", tomllib.loads((ROOT / "pyproject.toml").read_text())
    patterns = project["tool"]["setuptools"]["package-data"]["regalia"]
    packed = {path for pattern in patterns for path in package.glob(pattern)}
    code = (".py", ".pyc", ".so", ".pyd")
    data = {path for path in package.rglob("[!._]*") if path.is_file() and path.suffix not in code}
    assert len(data) > 40
    assert data - packed == set()
