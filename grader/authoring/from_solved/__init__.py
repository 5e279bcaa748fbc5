"""Working out a level's cases from a solved file, whose code only ever runs in the sandbox.

1. `targets` lists what to call, and `evidence` gathers what is known of each parameter.
2. `search` tries the likeliest `recipes` until the reference gives a real result.
3. `freedoms` finds what the result leaves free, and drops the settings that have ties.
4. `choice` keeps the settings that catch mutants, and `level_files` writes them out.
"""
