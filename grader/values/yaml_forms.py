"""Reading and writing values in a course's YAML files."""

import re
from functools import partial
from typing import Any

import yaml

from grader.values.base import ValueType
from grader.values.types import TYPES, type_of


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:  # PyYAML would let the second win in silence
                    raise _error_at(key, f"{key.value} appears twice")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _error_at(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(None, None, problem, node.start_mark)


def _construct(value_type: ValueType, loader: Loader, node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        data = loader.construct_mapping(node, deep=True)
    elif isinstance(node, yaml.SequenceNode):
        data = loader.construct_sequence(node, deep=True)
    else:
        data = loader.construct_scalar(node)
    try:
        return value_type.from_yaml(data)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise _error_at(node, f"this is no {value_type.yaml_tag}: {error}") from None


def _represent(dumper: Dumper, value: Any) -> yaml.Node:
    tag = (value_type := type_of(value)).yaml_tag
    if not tag:  # one of NumPy's scalars
        return dumper.represent_data(value.item())
    data = value_type.to_yaml(value)
    if isinstance(data, str):
        return dumper.represent_scalar(tag, data)
    represent = dumper.represent_mapping if isinstance(data, dict) else dumper.represent_sequence
    return represent(tag, data, True)


def _represent_text(dumper: Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


for _type in TYPES:
    if _type.yaml_tag:
        Loader.add_constructor(_type.yaml_tag, partial(_construct, _type))
Dumper.add_multi_representer(object, _represent)
Dumper.add_representer(tuple, _represent)
Dumper.add_representer(set, _represent)
Dumper.add_representer(str, _represent_text)
Dumper.add_representer(complex, lambda dumper, number: dumper.represent_float(number.real))
# YAML 1.1 reads 1e-3 as text, which no author means.
for _reader in (Loader, Dumper):
    _reader.add_implicit_resolver(
        "tag:yaml.org,2002:float",
        re.compile(r"^[-+]?(?:\d+\.?\d*|\.\d+)[eE][-+]?\d+$"),
        list("-+0123456789."),
    )
