"""Ready-made checks, for results that may be right in more than one way.

A spec names one under `check`, and an author's Python imports it from `grader`. To add one, write
a subclass of `base.ReadyCheck`, and list it in `named` and in `grader/__init__.py`.
"""
