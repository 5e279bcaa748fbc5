"""Bytes -> program. A file that is right when run as it stands must come out right.

Student code is parsed and compiled here, on the trusted side, but never run.
"""
