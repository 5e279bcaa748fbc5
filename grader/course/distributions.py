"""From the name by which a library is imported to the name by which pip installs it."""

import re
import sys
from collections.abc import Mapping
from functools import cache
from importlib import metadata

# For a library that was installed here without a record of its distribution, as conda may do.
WELL_KNOWN = {
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python-headless",
    "PIL": "pillow",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}


def own_requirements() -> dict[str, str]:
    """What blockgrade itself requires, without its extras, by each distribution's name."""
    listed = metadata.requires("blockgrade") or ()
    return {name_in(each): each for each in listed if "extra ==" not in each}


def published_versions(module: str) -> dict[str, str]:
    """The distributions that provide a module here, with their versions.

    It is empty if the module is not installed, or if pip could not fetch it by its name.
    """
    providers = set(_providers(*sys.path).get(module.partition(".")[0], []))
    installed = [metadata.distribution(name) for name in sorted(providers)]
    if installed[1:]:  # they share a top-level name, such as `google`
        installed = [each for each in installed if _holds(each, module)] or installed
    if not all(map(_is_published, installed)):
        return {}
    return {name_in(each.name): each.version.partition("+")[0] for each in installed}


def name_in(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


@cache
def _providers(*search_path: str) -> Mapping[str, list[str]]:
    """Finding them is slow, so the answer is kept for as long as the path stays the same."""
    return metadata.packages_distributions()


def _holds(distribution: metadata.Distribution, module: str) -> bool:
    parts = tuple(module.split("."))
    return any(path.parts[: len(parts)] == parts for path in distribution.files or ())


def _is_published(distribution: metadata.Distribution) -> bool:
    """Unlike one installed from a folder or an address. Conda records its build folder as one."""
    is_from_conda = (distribution.read_text("INSTALLER") or "").strip() == "conda"
    return is_from_conda or not distribution.read_text("direct_url.json")
