"""Loading and validating a course: its exercises, their specs and their cases."""
