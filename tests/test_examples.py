"""Each Python example in the README and the docs runs as it is written."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```(?:python|py)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# An example that only defines something is followed by a use of it.
USES = {
    "tutorial.md": "import regalia; game = regalia.new('splendor'); game.play(Mine().choose(game))"
}


def script_of(page: Path) -> str:
    """The page's examples in order, each on its own line numbers, so that an error names them."""
    text, script = page.read_text(encoding="utf-8"), ""
    for block in BLOCK.finditer(text):
        script += "\n" * (text.count("\n", 0, block.start(1)) - script.count("\n"))
        script += dedent(block[1])
    return script


SCRIPTS = {page.name: script for page in PAGES if (script := script_of(page))}


def test_the_examples_are_found():
    assert {"README.md", "python.md", "research.md", *USES} <= set(SCRIPTS)


@pytest.mark.parametrize("page", SCRIPTS)
def test_a_pages_examples_run_in_a_new_interpreter(page, tmp_path):
    script = tmp_path / f"{page}.py"
    script.write_text(SCRIPTS[page] + USES.get(page, ""), encoding="utf-8")
    run = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
