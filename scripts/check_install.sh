#!/usr/bin/env bash
# Install Nonoroom as a user would, from a wheel and from git, and play a move from another folder.
# Dependencies must come as wheels, and the server gets an empty PATH: no compiler, and no Node.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
uv="$root/.tools/uv/bin/uv"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

check() {
  "$uv" venv --quiet --clear --no-project venv
  "$uv" pip install --quiet --python venv --only-binary :all: "$@"
  PATH='' venv/bin/python "$root/scripts/play_installed.py"
  echo "Installed from $1: it serves."
}

"$uv" build --quiet --wheel --out-dir dist "$root"
check dist/*.whl
check "git+file://$root" --no-binary nonoroom
