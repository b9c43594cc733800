# `make` prints both games into output/. Each target installs what it needs into .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: kits test lint bench docs clean

kits: .venv/.has-pnpkit
	$(BIN)/pnpkit build $(ARGS)

test: .venv/.has-test
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.has-bench
	$(BIN)/python -m compileall -q generator
	$(BIN)/python tests/benchmarks/bench.py $(ARGS)

docs: .venv/.has-test
	$(BIN)/python docs/tables.py
	$(BIN)/python docs/pictures/draw.py
	$(BIN)/python docs/pictures/boards.py
	$(BIN)/python docs/pictures/hex_game.py
	$(BIN)/python docs/pictures/first_print.py
	$(BIN)/python docs/pictures/guides.py
	$(BIN)/python docs/pictures/readme.py

clean:
	rm -rf .venv output/*/

.venv/.has-pnpkit: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

# Dependency groups need pip 25.1.
.venv/.has-%: .venv/.has-pnpkit
	$(INSTALL) 'pip>=25.1'
	$(INSTALL) --editable '.[cjk]' --group $*
	touch $@
