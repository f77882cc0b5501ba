#!/bin/sh
# Installs the server, without Qt, into a new virtual environment. Run it in a clone:
#   sh resources/deploy/install-server.sh /opt/cavoke
set -eu
target=${1:?Name the folder to install into, such as /opt/cavoke.}

python3 -m venv "$target"
"$target/bin/python" - >"$target/server-requirements.txt" <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    needed = tomllib.load(file)["project"]["dependencies"]
print(*(line for line in needed if not line.startswith("PySide6")), sep="\n")
PYTHON
"$target/bin/pip" install --no-cache-dir -r "$target/server-requirements.txt" -c requirements.txt
"$target/bin/pip" install --no-cache-dir --no-deps .
