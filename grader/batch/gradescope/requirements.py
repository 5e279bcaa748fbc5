"""What pip must install, given the names by which levels import their libraries."""

import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import metadata

from grader.errors import GraderError
from grader.text import say

# For a library that was installed here without a record of its distribution, as conda may do.
_WELL_KNOWN = {
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python-headless",
    "PIL": "pillow",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}
# OpenCV's usual builds need a desktop's graphics libraries, which Gradescope's image lacks.
_FOR_A_SERVER = {
    "opencv-python": "opencv-python-headless",
    "opencv-contrib-python": "opencv-contrib-python-headless",
}


def requirements(modules: Iterable[str], chosen: Mapping[str, str]) -> list[str]:
    """The lines of requirements.txt. `chosen` has the instructor's own, by import name."""
    own = [each for each in metadata.requires("blockgrade") or () if "extra ==" not in each]
    lines, covered = [*own, *chosen.values()], set(map(_name_in, own))
    providers = cache(metadata.packages_distributions)  # slow, and most levels need none
    for module in modules:
        package = module.partition(".")[0]
        if package not in sys.stdlib_module_names and not {package, module} & chosen.keys():
            found = _requirements_of(module, providers().get(package, []))
            lines += [each for each in found if _name_in(each) not in covered]
    return list(dict.fromkeys(lines))


def _requirements_of(module: str, providers: list[str]) -> list[str]:
    """At the version that is installed here, which is the one that the level was proved with."""
    installed = [metadata.distribution(name) for name in sorted(set(providers))]
    if installed[1:]:  # they share a top-level name, such as `google`
        installed = [each for each in installed if _holds(each, module)] or installed
    if installed and all(map(_is_published, installed)):
        versions = {_name_in(each.name): each.version.partition("+")[0] for each in installed}
        return [f"{_FOR_A_SERVER.get(name, name)}=={each}" for name, each in versions.items()]
    if known := _WELL_KNOWN.get(module.partition(".")[0]):
        return [known]
    # A guess could install a stranger's package that happens to have this name.
    raise GraderError(
        say(
            "It is not known what pip should install for {module}. Say so with --install "
            "{module}=REQUIREMENT.",
            module=module,
        )
    )


def _holds(distribution: metadata.Distribution, module: str) -> bool:
    parts = tuple(module.split("."))
    return any(path.parts[: len(parts)] == parts for path in distribution.files or ())


def _is_published(distribution: metadata.Distribution) -> bool:
    """Unlike one installed from a folder or an address. Conda records its build folder as one."""
    is_from_conda = (distribution.read_text("INSTALLER") or "").strip() == "conda"
    return is_from_conda or not distribution.read_text("direct_url.json")


def _name_in(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()
