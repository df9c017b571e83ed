PYTHON ?= python3
# The uv on PATH, or else a copy fetched into .tools on first use.
FETCHED_UV := .tools/bin/uv
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo $(FETCHED_UV))
RUN := $(UV) run --locked
PYTEST := $(RUN) pytest --numprocesses auto --maxprocesses 4
HOME_ASSISTANT := .tools/home-assistant
SDK_2 := .tools/mcp2

.PHONY: help install install-sdk-2 run demo test test-postgres test-timed test-home-assistant lint format messages

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-20s %s\n", $$1, $$2}' Makefile

install: $(filter $(FETCHED_UV),$(UV)) ## Install Custody and its development tools into .venv
	@$(UV) sync --locked --quiet

install-sdk-2: install ## Install the MCP SDK 2 into .tools, for the tests that use its client
	@$(UV) venv --quiet --allow-existing $(SDK_2)
	@$(UV) pip install --quiet --compile-bytecode --python $(SDK_2) mcp==2.4.1

run: install ## Serve your own household on the home network; PORT=8001 picks another port
	$(RUN) custody serve --lan $(if $(PORT),--port $(PORT))

demo: install ## Serve the demo household; PORT=8001 picks another port
	$(RUN) custody demo $(if $(PORT),--port $(PORT))

test: install ## Run the tests, on SQLite unless DATABASE_URL is set; ARGS goes to pytest
	$(PYTEST) -m "not timed" $(ARGS)

test-postgres: install ## Run the tests that use a database on a throwaway PostgreSQL
	$(RUN) python -m tests.support.postgres $(PYTEST) -m "database and not timed" $(ARGS)

test-timed: install ## Run the tests that check a promise by the clock; they need a free core
	$(RUN) pytest -m timed $(ARGS)

test-home-assistant: install ## Link a real Home Assistant and talk through it; installs it into .tools
	tests/home_assistant/install.sh $(UV) $(HOME_ASSISTANT)
	HOME_ASSISTANT_PYTHON=$(HOME_ASSISTANT)/venv/bin/python $(RUN) pytest tests/home_assistant $(ARGS)

lint: install ## Check style, types, import layers and migrations
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) lint-imports --no-logo
	$(RUN) mypy
	$(RUN) custody makemigrations --check --dry-run --settings tests.settings

format: install ## Format the code and sort its imports
	$(RUN) ruff check --select I --fix .
	$(RUN) ruff format .

messages: install ## Gather new messages into the catalogues and compile them; needs GNU gettext
	$(RUN) custody makemessages --all --settings tests.settings
	$(RUN) custody compilemessages --ignore '.*' --ignore tests --settings tests.settings

$(FETCHED_UV):
	$(PYTHON) .ci/fetch_uv.py .tools
