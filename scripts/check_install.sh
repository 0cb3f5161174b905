#!/usr/bin/env bash
# Install Nonoroom as a user would, from a wheel and from git, and play a move from another folder.
# The installed server runs with an empty PATH, so it can lean on neither Node nor a compiler.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
uv="$root/.tools/uv/bin/uv"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$uv" build --quiet --wheel --out-dir "$scratch/dist" "$root"
cd "$scratch"
for source in dist/*.whl "git+file://$root"; do
  "$uv" venv --quiet --clear --no-project venv
  "$uv" pip install --quiet --python venv --only-binary :all: --no-binary nonoroom "$source"
  PATH='' venv/bin/python "$root/scripts/play_installed.py"
  echo "Installed from $source: it serves."
done
