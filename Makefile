PYTHON ?= python3.13
BIN = .venv/bin
PYTEST = $(BIN)/pytest --quiet --dist worksteal
IRCMAFIA_SERVERS ?= .servers
# The tests start the bot a hundred times, and without a cache each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play run test test-offline test-live lint docs bench servers

play: .venv/installed
	@$(BIN)/ircmafia play $(ARGS)

run: .venv/installed
	@$(BIN)/ircmafia run $(ARGS)

test: .venv/installed-dev
ifdef ARGS
	$(PYTEST) --numprocesses 4 $(ARGS)
else
	@echo "The live tests mostly wait, so they run beside the others. Both report in about two minutes."
	@$(MAKE) --jobs 2 --keep-going --output-sync --no-print-directory test-offline test-live
endif

test-offline: .venv/installed-dev
	$(PYTEST) --numprocesses auto --ignore tests/live

test-live: .venv/installed-dev
	$(PYTEST) --numprocesses 8 tests/live

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed-dev
	$(BIN)/python -m docs.generate

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(or $(ARGS),--help)

# Unpacked and not installed, because they conflict with each other and with InspIRCd.
servers: $(IRCMAFIA_SERVERS)/ircd-hybrid $(IRCMAFIA_SERVERS)/ircd-irc2

$(IRCMAFIA_SERVERS)/ircd-%:
	mkdir -p $(@D)
	cd $(@D) && apt-get download -qq $(@F) && dpkg --extract $(@F)_*.deb $(@F) && rm $(@F)_*.deb

.venv/installed: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
