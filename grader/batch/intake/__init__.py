"""Folders and archives -> students and their files, with every file accounted for."""
