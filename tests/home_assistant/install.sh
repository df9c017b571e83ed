#!/usr/bin/env bash
# install.sh UV FOLDER: puts Home Assistant in FOLDER/venv, apart from Custody's dependencies.
set -euo pipefail
uv=$1
folder=$2
python='>=3.14.2,<3.15'

if [[ ! -x $folder/venv/bin/python ]]; then
  # uv fetches Python from GitHub, which a machine with only package mirrors cannot reach.
  if ! "$uv" python find --quiet --no-project "$python" >/dev/null 2>&1 &&
    command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$PWD/$folder/python" \
      --override-channels --channel conda-forge "python$python"
    python=$folder/python/bin/python
  fi
  "$uv" venv --quiet --no-project --clear --python "$python" "$folder/venv"
fi

# Two audio libraries are compiled here. The test never runs them, so they need no optimising.
CFLAGS=-O0 CXXFLAGS=-O0 "$uv" pip sync --quiet --python "$folder/venv" \
  "$(dirname "$0")/requirements.txt"
