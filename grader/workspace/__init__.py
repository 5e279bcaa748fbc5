"""A student's own folder: stubs, task pages and samples, and nothing hidden."""
