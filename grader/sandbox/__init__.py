"""Program + calls -> values and execution facts. Nothing here knows about grades.

`inside/` is what runs in the fork server and the child; the rest is the trusted side.
"""
