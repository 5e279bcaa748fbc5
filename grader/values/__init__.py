"""The values that pass between a case and a student's code.

Each type of value has one class (see `base.ValueType`), which says how it is encoded, compared,
shown, shrunk and written in a spec. `codec`, `compare`, `show` and `yaml_forms` walk through nested
values, and ask each part's type what to do. To add a type, write its class and list it in `types`.
"""
