"""Marks, and the sheets and charts made from them. Class runs and the classroom both fill it."""
