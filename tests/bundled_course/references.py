import runpy

from support import ROOT


def reference(id, name=None):
    """A level's reference function or class, to compare with something independent."""
    names = runpy.run_path(str(ROOT / "solutions" / id / "reference.py"))
    return names[name or id.rpartition("/")[2]]
