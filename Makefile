# Every target sets up what it needs. Pass flags to the server as: make run FLAGS="--port 9000"

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
# One worker more than there are cores, up to six, since some tests wait.
WORKERS := $(shell $(PYTHON) -c 'import os; print(min(6, os.cpu_count() + 1))')
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal
NPM := npm --prefix frontend

SERVER := .venv/.server
TOOLS := .venv/.tools
NODE_MODULES := frontend/node_modules/.package-lock.json
APP := backend/parlour/static/index.html
APP_SOURCES := $(shell find frontend -name node_modules -prune -o -type f -print)

.PHONY: run dev check check-backend check-frontend test test-quick format api wheel bench screenshots

run: $(APP) $(SERVER)
	$(BIN)/parlour serve $(FLAGS)

# Both halves reload as you edit. It keeps a database of its own, dev.db.
dev: $(SERVER) $(NODE_MODULES)
	@PARLOUR_DATABASE_URL=sqlite:///dev.db \
		$(BIN)/uvicorn --factory parlour.server:worker_app --reload --reload-dir backend & \
	api=$$!; trap 'kill $$api 2>/dev/null' EXIT INT TERM; $(NPM) run dev

check:
	$(MAKE) --jobs 2 check-backend check-frontend

check-backend: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

check-frontend: $(NODE_MODULES)
	$(NPM) run check
	$(NPM) run types:check

test: check $(APP)
	$(NPM) test
	sh scripts/install_programs.sh chromium-headless-shell postgresql nginx pgbouncer curl jq
	@# The tests start it again and again, also where Python is told to write no bytecode.
	$(BIN)/python -m compileall -q backend
	$(PYTEST)

# The rules, the solvers, the list reader, the client and the API on SQLite. It needs no Node.
test-quick: $(TOOLS)
	$(PYTEST) -m "not slow" $(addprefix tests/,api client games lists solvers) \
		tests/operating/test_releases.py

format: $(TOOLS) $(NODE_MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

# After a change to the API: the OpenAPI document, and the frontend's types.
api: $(SERVER) $(NODE_MODULES)
	$(BIN)/python scripts/write_openapi.py
	$(NPM) run types

wheel: $(TOOLS)
	$(BIN)/python -m build --wheel

bench: $(TOOLS)
	sh scripts/install_programs.sh wrk postgresql
	PYTHONPATH=tests $(BIN)/python -m benchmarks.server $(FLAGS)

screenshots: $(TOOLS) $(APP)
	sh scripts/install_programs.sh chromium-headless-shell
	$(BIN)/python scripts/screenshots.py

$(SERVER): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Parlour needs Python 3.11 or later.")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) --editable '.[postgresql]'
	@touch $@

$(TOOLS): $(SERVER)
	$(PIP) --editable '.[dev]'
	@touch $@

$(NODE_MODULES): frontend/package.json frontend/package-lock.json
	@$(PYTHON) frontend/check_node.py
	$(NPM) ci --ignore-scripts --include=dev --no-audit --no-fund
	@touch $@

$(APP): $(NODE_MODULES) $(APP_SOURCES)
	@$(PYTHON) frontend/check_node.py
	$(NPM) run build
