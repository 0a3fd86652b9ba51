PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test lint messages installed oldest

kit: .venv/.run  ## Build the Sotsugyo kit into pnp-out/
	$(BIN)/pnp build --game sotsugyo

test: .venv/.test
	$(BIN)/pytest -q -rfEs -n auto

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

messages: .venv/.test  ## Update and compile the translations in components/locale/
	$(BIN)/python -m tests.messages.catalogues

FROM ?= wheel
installed: .venv/.dist  ## Run every command in a fresh install, FROM a wheel, an sdist or git
	$(BIN)/python tests/installed/install.py $(FROM)

oldest:  ## Run the tests on the oldest allowed version of every dependency. Needs uv
	uv venv --quiet --clear build/oldest
	uv pip install --quiet --python build/oldest --resolution lowest-direct --editable '.[test]'
	build/oldest/bin/pytest -q -rfEs -n auto

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("pnp needs Python 3.11 or newer. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml hatch_build.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.%: pyproject.toml hatch_build.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
