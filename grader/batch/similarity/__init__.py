"""Answers that are alike in a way that the task does not explain. It never changes a grade."""
