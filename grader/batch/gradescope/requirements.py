"""What pip must install, given the names by which levels import their libraries."""

import sys
from collections.abc import Iterable, Mapping

from grader.course.distributions import WELL_KNOWN, name_in, own_requirements, published_versions
from grader.errors import GraderError
from grader.text import say

# OpenCV's usual builds need a desktop's graphics libraries, which Gradescope's image lacks.
_FOR_A_SERVER = {
    "opencv-python": "opencv-python-headless",
    "opencv-contrib-python": "opencv-contrib-python-headless",
}


def requirements(modules: Iterable[str], chosen: Mapping[str, str]) -> list[str]:
    """The lines of requirements.txt. `chosen` has the instructor's own, by import name."""
    own = own_requirements()
    lines = [*own.values(), *chosen.values()]
    for module in modules:
        package = module.partition(".")[0]
        if package not in sys.stdlib_module_names and not {package, module} & chosen.keys():
            lines += [each for each in _requirements_of(module) if name_in(each) not in own]
    return list(dict.fromkeys(lines))


def _requirements_of(module: str) -> list[str]:
    """At the version that is installed here, which is the one that the level was proved with."""
    if versions := published_versions(module):
        return [f"{_FOR_A_SERVER.get(name, name)}=={each}" for name, each in versions.items()]
    if known := WELL_KNOWN.get(module.partition(".")[0]):
        return [known]
    # A guess could install a stranger's package that happens to have this name.
    raise GraderError(
        say(
            "It is not known what pip should install for {module}. Say so with --install "
            "{module}=REQUIREMENT.",
            module=module,
        )
    )
