import shutil
import subprocess
import sys
from pathlib import Path

import regalia


def test_an_edited_source_is_never_hidden_by_a_stale_build(tmp_path, require):
    require(regalia.COMPILED, "The compiled engine")
    shutil.copytree(Path(regalia.__file__).parent, tmp_path / "regalia")
    source = tmp_path / "regalia/jewels/holder.py"
    source.write_text(
        source.read_text().replace("MAX_TOKENS: Final = 10", "MAX_TOKENS: Final = 11")
    )
    code = "from regalia.jewels.holder import MAX_TOKENS; print(MAX_TOKENS)"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stdout == "11\n"
    assert "jewels/holder.py has changed" in result.stderr
