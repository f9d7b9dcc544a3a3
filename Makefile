PYTHON ?= python3.13
BIN = .venv/bin

.PHONY: play run test lint docs bench

play: .venv/installed
	@$(BIN)/ircmafia play $(ARGS)

run: .venv/installed
	@$(BIN)/ircmafia run $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed-dev
	$(BIN)/python -m docs.generate

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

.venv/installed: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
