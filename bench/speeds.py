"""The speeds in docs/benchmarks.md, on this machine, in about ten minutes: `make speeds`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

_COMMANDS = [
    "regalia bench --json --seconds 4",
    "bench.proofs 2 20",
    "bench.proofs 4 20",
    "bench.study_speeds",
    "bench.load",
    "bench.pages",
]


def machine() -> str:
    facts = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(": ")[2] for line in facts if line.startswith("model name")]
    return f"{os.cpu_count()} × {names[0] if names else platform.machine()}"


def main() -> None:
    print(f"{machine()}, Python {platform.python_version()}")
    for command in _COMMANDS:
        print(f"\n{command}", flush=True)
        subprocess.run([sys.executable, "-m", *command.split()], check=True)


if __name__ == "__main__":
    main()
