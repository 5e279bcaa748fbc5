"""Spreadsheets in and out: rosters, overrides and gradebooks."""
