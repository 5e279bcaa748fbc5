"""What the zip's `run_autograder` script starts."""

import sys
from pathlib import Path

from grader.batch.gradescope.autograder import run_autograder
from grader.errors import GraderError

if __name__ == "__main__":
    try:
        run_autograder(Path(sys.argv[1]))
    except GraderError as error:
        sys.exit(f"Error: {error}")
