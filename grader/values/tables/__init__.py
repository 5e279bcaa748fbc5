"""pandas's DataFrames and Series.

pandas is slow to load, so these modules import it inside their functions, when a table turns up.
"""
