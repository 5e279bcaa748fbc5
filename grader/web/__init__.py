"""The classroom in the browser. Only the command line imports it."""
