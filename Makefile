PYTHON ?= python3
BIN := .venv/bin
COMPILER := .venv/.compiler
INSTALLED := .venv/.installed
TEST_TOOLS := .venv/.test-tools
PIP := $(BIN)/pip install --quiet --constraint constraints.txt
COMPILED := src/regalia/_compiled.json
NODE_MODULES := web/node_modules/.package-lock.json
PAGES := src/regalia/server/static/index.html
DESCRIBE_API := REGALIA_UNCOMPILED=1 $(BIN)/python -m regalia.server.http.api
LOWEST_TOOLS := httpx hypothesis jsonschema-rs pygame-ce pytest pytest-timeout pytest-xdist

HOT_LISTS := $(wildcard src/regalia/*/compiled.txt)
HOT_SOURCES := $(wildcard $(foreach list,$(HOT_LISTS),$(addprefix $(dir $(list)),$(shell cat $(list)))))
PAGE_SOURCES := $(shell find web/src web/locales web/public -type f) web/index.html web/vite.config.ts

MAKEFLAGS += --jobs=3
# The tests start many processes, and without bytecode each would compile its libraries anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-lowest setup lint format fuzz speeds networks types clean

run: setup
	$(BIN)/regalia serve $(ARGS)

test: setup $(TEST_TOOLS)
	cd web && npm run --silent test
	$(BIN)/pytest --numprocesses=3 --dist=worksteal $(ARGS)

test-all:
	$(MAKE) test ARGS="-m '' $(ARGS)"

# Our own dependencies at their lowest, with the newest of whatever they need.
test-lowest: setup
	$(PYTHON) -m venv --clear build/lowest
	build/lowest/bin/python scripts/lowest-versions > build/lowest/pins.txt
	build/lowest/bin/pip install --quiet --requirement build/lowest/pins.txt $(LOWEST_TOOLS)
	REGALIA_COMPILE_LATER=1 build/lowest/bin/pip install --quiet --no-deps --editable .
	build/lowest/bin/pytest --numprocesses=3 --ignore=tests/browser -m '' -k 'not schemathesis' $(ARGS)

setup: $(COMPILED) $(INSTALLED) $(PAGES)

lint: $(INSTALLED) $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DESCRIBE_API) | (cd web && npm run --silent types -- --check)
	cd web && npm run --silent lint && npm run --silent check

format: setup
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd web && npm run --silent format

fuzz: setup
	mkdir -p build/corpus
	REGALIA_UNCOMPILED=1 $(BIN)/python -m tests.fuzz.parsers build/corpus \
		-artifact_prefix=build/ -max_total_time=$(or $(SECONDS),300)

speeds: setup $(TEST_TOOLS)
	$(BIN)/python -m bench.speeds

networks: $(COMPILED) $(TEST_TOOLS)
	$(BIN)/python -m regalia.training.export

types: $(INSTALLED) $(NODE_MODULES)
	$(DESCRIBE_API) | (cd web && npm run --silent types)

clean:
	rm -rf .venv build dist web/node_modules src/regalia/server/static $(COMPILED)
	find src -name '*.so' -delete

$(COMPILER): constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Regalia needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv
	$(PIP) setuptools mypy librt
	touch $@

$(INSTALLED): pyproject.toml $(COMPILER)
	REGALIA_COMPILE_LATER=1 $(PIP) --no-compile --no-build-isolation --editable '.[dev,research]'
	touch $@

$(TEST_TOOLS): $(INSTALLED) scripts/install-test-tools
	scripts/install-test-tools
	touch $@

$(COMPILED): setup.py $(HOT_LISTS) $(HOT_SOURCES) $(COMPILER)
	$(BIN)/python setup.py --quiet build_ext --inplace

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(PAGES): $(NODE_MODULES) $(PAGE_SOURCES)
	cd web && npm run --silent build -- --logLevel warn

# The script keeps what it has built, and needs only a few seconds where nothing has changed.
.PHONY: build/device/device.json
build/device/device.json:
	$(PYTHON) -m scripts.device
