"""Asks pip whether all that `make run` installs has wheels on each platform and Python.

Nothing is installed. pip reads markers as those of the machine that it runs on, so this script
applies the markers of pyproject.toml and constraints.txt itself.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from prerequisites import python_problem

ROOT = Path(__file__).parents[1]
PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14)]
# This has only a source archive, but it is plain Python and so builds anywhere.
WITHOUT_WHEEL = "http_ece"


class Platform(NamedTuple):
    name: str
    system: str
    machine: str
    tags: list[str]
    macos: str = ""


def linux(machine: str) -> Platform:
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(28, 4, -1)]
    tags.append(f"manylinux2014_{machine}")
    return Platform(f"Linux with glibc 2.28 on {machine}", "linux", machine, tags)


def mac(version: int, machine: str) -> Platform:
    tags = [f"macosx_{version}_0_{machine}"]
    return Platform(f"macOS {version} on {machine}", "darwin", machine, tags, f"{version}.0")


PLATFORMS = [
    linux("x86_64"),
    linux("aarch64"),
    mac(14, "arm64"),
    mac(13, "arm64"),
    mac(13, "x86_64"),
    Platform("Windows on AMD64", "win32", "AMD64", ["win_amd64"]),
]


def for_platform(lines: list[str], platform: Platform) -> str:
    facts = {"sys_platform": platform.system, "platform_machine": platform.machine}
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    kept = [each for each in requirements if not each.marker or each.marker.evaluate(facts)]
    return "\n".join(f"{each.name}{each.specifier}" for each in kept)


def pip(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-m", "pip", *arguments], capture_output=True, text=True)


def dry_run(platform: Platform, python: str, folder: Path) -> str | None:
    """Returns pip's errors, or None if it would succeed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    needed = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    (folder / "needed.txt").write_text(for_platform(needed, platform))
    (folder / "pins.txt").write_text(for_platform(pins, platform))
    result = pip(
        *("install", "--dry-run", "--ignore-installed", "--quiet", "--only-binary=:all:"),
        *("--target", folder / "target", "--find-links", folder, "--python-version", python),
        *(f"--platform={tag}" for tag in platform.tags),
        *("--requirement", folder / "needed.txt", "--constraint", folder / "pins.txt"),
    )
    return result.stderr if result.returncode else None


def main(folder: Path) -> bool:
    pins = ROOT / "constraints.txt"
    pip("wheel", "--no-deps", "-c", pins, "-w", folder, WITHOUT_WHEEL).check_returncode()
    is_right = True
    for platform in PLATFORMS:
        for version in PYTHONS:
            python = f"{version[0]}.{version[1]}"
            errors = dry_run(platform, python, folder)
            is_refused = python_problem(version, platform.macos, platform.machine) is not None
            if is_refused:
                verdict = "is refused" if errors else "is refused, but it would install"
            else:
                verdict = f"fails\n{errors}" if errors else "installs"
            is_right &= is_refused == bool(errors)
            print(f"{platform.name}, Python {python}: {verdict}", flush=True)
    return is_right


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else 1)
