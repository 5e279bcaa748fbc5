# These are the quick checks of .ci/run. They go through run.py, so they use the same versions.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: python3 run.py ruff check --force-exclude
        language: system
        types: [python]
        require_serial: true
      - id: ruff-format
        name: ruff format
        entry: python3 run.py ruff format --force-exclude
        language: system
        types: [python]
        require_serial: true
      - id: mypy
        name: mypy
        entry: python3 run.py mypy
        language: system
        types: [python]
        pass_filenames: false
      - id: lint-imports
        name: imports point one way
        entry: python3 run.py lint-imports
        language: system
        files: ^grader/.*\.py$
        pass_filenames: false
