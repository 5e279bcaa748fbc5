"""Tools for whoever writes a course."""
