"""Grading a whole class: from what a platform exported to what an instructor hands back."""
