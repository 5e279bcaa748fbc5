"""Reading and writing values in a course's YAML files."""

from functools import partial
from typing import Any

import yaml

from grader.values.base import ValueType
from grader.values.plain_yaml import PlainLoader, error_at, take_exponents_for_numbers
from grader.values.types import TYPES, type_of


class Loader(PlainLoader):
    """It is given a constructor for each type's tag below."""


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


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
        raise error_at(node, f"this is no {value_type.yaml_tag}: {error}") from None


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
take_exponents_for_numbers(Dumper)
