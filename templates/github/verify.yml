# On every push, this proves that the references pass and that the stubs and wrong answers fail.
# Keep the repository private: it holds your solutions, and this log can show hidden cases.
#
# blockgrade is not on PyPI, so give this workflow your copy in one of two ways:
#   - Commit a wheel. In this course's folder, run:
#         python -m pip wheel --no-deps --wheel-dir .github PATH_TO_BLOCKGRADE
#   - Or set the repository's secret BLOCKGRADE_SOURCE to an address that pip can install
#     from, such as git+https://HOST/OWNER/REPOSITORY@TAG for the repository where you got it.
name: Verify the course

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install blockgrade
        env:
          BLOCKGRADE_SOURCE: ${{ secrets.BLOCKGRADE_SOURCE }}
        run: |
          wheels=(.github/blockgrade-*.whl)
          if [ -f "${wheels[0]}" ]; then
            python -m pip install "${wheels[@]}"
          elif [ -n "$BLOCKGRADE_SOURCE" ]; then
            python -m pip install "$BLOCKGRADE_SOURCE"
          else
            echo "::error::blockgrade is not on PyPI. Commit its wheel or set BLOCKGRADE_SOURCE, as the top of .github/workflows/verify.yml explains."
            exit 1
          fi
      - name: Install the course's other libraries, if it has a requirements.txt
        if: hashFiles('requirements.txt') != ''
        run: python -m pip install --requirement requirements.txt
      - name: Verify every level
        run: grade verify --course . --seeds 2
