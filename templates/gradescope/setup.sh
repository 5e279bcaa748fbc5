#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. Its Ubuntu 22.04 has only Python 3.10.
set -euo pipefail
umask 022  # the jail's unprivileged user must be able to read the libraries
export DEBIAN_FRONTEND=noninteractive
home="${BLOCKGRADE_HOME:-/opt/blockgrade}"

apt-get update
apt-get install -y libseccomp2 python3-venv
python=/usr/bin/python3
if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    apt-get install -y software-properties-common
    add-apt-repository -y ppa:deadsnakes/ppa
    apt-get install -y python3.12 python3.12-venv
    python=/usr/bin/python3.12
fi

"$python" -m venv "$home"
"$home/bin/python" -m pip install --requirement "$(dirname "$0")/requirements.txt"

# A library that cannot be imported should fail the build, and not each student's submission.
while read -r module; do
    "$home/bin/python" -c 'import sys; __import__(sys.argv[1])' "$module"
done < "$(dirname "$0")/imports.txt"
