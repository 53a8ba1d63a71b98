# Every target sets up what it needs. Only Python 3.11 or later, make and git must be there.

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PIP = $(BIN)/python -m pip install --quiet --constraint constraints.txt
# The tests start Python often, so it must be free to keep its bytecode.
PYTEST = PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal

.PHONY: serve build test quick check format bench browser engines

serve: $(VENV)/.installed
	$(BIN)/tallgrass serve $(ARGS)

build: $(VENV)/.installed
	$(BIN)/tallgrass build $(ARGS)

# A browser test often waits, as a finger does, so even two cores keep three workers busy.
test: browser engines
	$(PYTEST) --numprocesses 3 $(ARGS)

quick: $(VENV)/.installed-dev
	$(PYTEST) --numprocesses 2 --ignore tests/browser --ignore tests/engines -m "not slow" $(ARGS)

check: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/deno fmt --check
	$(BIN)/deno lint
	$(BIN)/deno check --quiet docs/assets/js engine/tallgrass/site/deno/pack.js

format: $(VENV)/.installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/deno fmt

bench: browser
	$(BIN)/python -m tests.benchmarks $(ARGS)

# A Chromium on PATH comes first, then Playwright's own, then Debian's.
browser: $(VENV)/.installed-dev
	@command -v chromium >/dev/null || $(BIN)/playwright install --with-deps chromium \
		|| (apt-get update && apt-get install --yes chromium chromium-headless-shell)

# WebKitGTK and Firefox, from apt. Elsewhere it names what is missing.
engines: $(VENV)/.installed-dev
	@$(BIN)/python -m tests.engines

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(PIP) --editable .
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(PIP) --editable '.[dev]'
	touch $@
