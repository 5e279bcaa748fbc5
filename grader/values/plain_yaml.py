"""YAML as a course writes it, but without the tags for values, which need NumPy."""

import re
from typing import Any

import yaml


class PlainLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:  # PyYAML would let the second win in silence
                    raise error_at(key, f"{key.value} appears twice")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def error_at(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(None, None, problem, node.start_mark)


def take_exponents_for_numbers(reader: Any) -> None:
    """YAML 1.1 reads 1e-3 as text, which no author means."""
    reader.add_implicit_resolver(
        "tag:yaml.org,2002:float",
        re.compile(r"^[-+]?(?:\d+\.?\d*|\.\d+)[eE][-+]?\d+$"),
        list("-+0123456789."),
    )


take_exponents_for_numbers(PlainLoader)
