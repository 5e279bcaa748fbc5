"""Dividing an archive into students' parts, by one layout for the whole of it.

The line between the class and a student is drawn from the top. Below it no name counts, so nobody
can hand in a file as someone else. `by_template` follows the instructor's `--layout`. Without one,
`by_id` is used where most files have an id in their path, and `by_name` elsewhere.
"""
