"""What a level's `forbid` list covers, for the check of the source and the guard in the child."""

from collections.abc import Iterable


def is_forbidden(name: str, rules: Iterable[str]) -> bool:
    """The rule `scipy.cluster` covers `scipy.cluster.vq`, but not `scipy.clusters`."""
    return any(name == rule or name.startswith(f"{rule}.") for rule in rules)
