"""A level from an nbgrader or Otter source notebook.

`nbgrader` and `otter` read the cells into an `Assignment`, which is the same for both formats.
`solution`, `page` and `functions` write the stub, the task page and the tests from that. `level`
tries the tests on the notebook's own solution, and leaves out those that cannot pass.
"""

from grader.authoring.notebooks.level import Imported, import_notebook

__all__ = ["Imported", "import_notebook"]
