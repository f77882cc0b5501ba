# Each target sets up all that it needs. `make run ARGS="--profile sam"` passes arguments on,
# as does `make test ARGS=tests/client`. `make PYTHON=python3.12 ...` picks the Python.

BIN := .venv/bin
INSTALLED := .venv/installed
WINE := $(BIN)/python -m tests.windows
PYTHON ?=

# Each game starts several Python processes, and each would compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-windows wine lint soak bench wheel-check standalone standalone-windows pins

run: $(INSTALLED)
	@$(BIN)/python -m launcher.system.libraries
	@$(BIN)/cavoke $(ARGS)

test: $(INSTALLED)
	@$(BIN)/python -m launcher.system.libraries --offscreen
	$(BIN)/python -m pytest -n auto --maxprocesses 8 --dist loadfile $(ARGS)

test-windows: $(INSTALLED)
	$(WINE) --postgres python -m pytest -n auto --maxprocesses 8 --dist loadfile $(ARGS)

wine: $(INSTALLED)
	@$(WINE) $(ARGS)

lint: $(INSTALLED)
	@$(BIN)/python -m launcher.system.libraries --offscreen
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy launcher
	@# Every game has a module called `logic`, so each is checked by itself.
	for logic in game_packages/*/logic.py; do $(BIN)/mypy "$$(dirname "$$logic")" || exit 1; done
	@# Given a relative path, qmllint overlooks that a file is declared as a singleton.
	find "$$PWD/resources" "$$PWD/game_packages" -name '*.qml' \
		-exec $(BIN)/pyside6-qmllint --max-warnings 0 -I resources/qml {} +
	$(BIN)/lint-imports

soak: $(INSTALLED)
	$(BIN)/python -m tests.soak $(ARGS)

bench: $(INSTALLED)
	$(BIN)/python -m tests.benchmarks.bench $(ARGS)

wheel-check: $(INSTALLED)
	$(BIN)/python -m tests.packaging.wheel

standalone: $(INSTALLED)
	$(BIN)/python -m pip install --quiet -c requirements.txt --editable ".[standalone]"
	$(BIN)/python resources/packaging/build.py
	$(BIN)/python -m tests.packaging.trial dist/cavoke/cavoke

standalone-windows: $(INSTALLED)
	$(WINE) python resources/packaging/build.py --folder-only --into "Z:$(CURDIR)/build/windows"
	$(BIN)/python resources/packaging/build.py --installer-only --into build/windows
	$(WINE) python -m tests.packaging.installer "Z:$(CURDIR)/build/windows/dist"

pins: $(INSTALLED)
	@test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header \
		--no-annotate --no-emit-package pip pyproject.toml --output-file requirements.txt

# An environment stops working when its folder is moved or its Python is removed.
BROKEN := $(shell test -x $(BIN)/python && test "$$(cat $(INSTALLED) 2>/dev/null)" = "$$(pwd -P)" || echo broken)
.PHONY: broken

$(INSTALLED): requirements.txt pyproject.toml $(BROKEN)
	@sh .ci/set-up-python "$(PYTHON)"
