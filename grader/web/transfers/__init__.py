"""Giving one member's work to another: merging two accounts, or moving to another class."""
