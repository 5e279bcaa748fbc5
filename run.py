"""Run a tool from the project's own environment, setting that up first if need be.

python run.py grade list
python run.py test
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
TEST = ["pytest", "-q", "--numprocesses=auto", "--dist=loadfile", "--no-loadscope-reorder"]


def set_up() -> None:
    stamp = ENVIRONMENT / "installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ENVIRONMENT} (once; a minute or two)", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    install = [str(TOOLS / "python"), "-m", "pip", "install", "--quiet", "--editable", ".[web,dev]"]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    stamp.write_text(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets
        sys.exit("blockgrade needs Python 3.11 or newer.")
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    set_up()
    tool, *arguments = (TEST if sys.argv[1] == "test" else sys.argv[1:2]) + sys.argv[2:]
    sys.exit(subprocess.call([str(TOOLS / tool), *arguments], env=os.environ | {"PYTHONUTF8": "1"}))
