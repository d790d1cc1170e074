"""`python -m scripts.device`, from the repository's root, writes `build/device`."""

import subprocess
import sys
from pathlib import Path

from scripts.device import tools

if Path(sys.prefix).resolve() == tools.TOOLCHAIN.resolve():
    from scripts.device import output

    output.write(Path("build/device"))
else:
    tools.set_up()
    # Only the Python of the same version as the browser's can write its bytecode and its C.
    sys.exit(subprocess.run([tools.PYTHON, "-s", "-m", "scripts.device"], check=False).returncode)
