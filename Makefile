# The first of these that Regalia can run on, or else python3, which then says why it cannot.
PYTHONS := python3 python3.14 python3.13 python3.12 python3.11
ifndef PYTHON
PYTHON := $(shell for python in $(PYTHONS); do \
	$$python scripts/prerequisites.py --python 2>/dev/null && echo $$python && exit; done; echo python3)
endif
BIN := .venv/bin
COMPILER := .venv/.compiler
RUNNABLE := .venv/.runnable
INSTALLED := .venv/.installed
TEST_TOOLS := .venv/.test-tools
PIP := $(BIN)/pip install --quiet --constraint constraints.txt
# The compile and the pages have targets of their own, so that they run while pip installs.
INSTALL_REGALIA := REGALIA_SKIP=compile,pages $(PIP) --no-compile --no-build-isolation --editable
COMPILED := src/regalia/_compiled.json
NODE_MODULES := web/node_modules/.package-lock.json
PAGES := src/regalia/server/static/index.html
DESCRIBE_API := REGALIA_UNCOMPILED=1 $(BIN)/python -m regalia.server.http.api
# Only micromamba can get the tools that build the site.
SITE_FOR_TESTS := $(if $(shell command -v micromamba),site)
LOWEST_TOOLS := httpx hypothesis jsonschema-rs pygame-ce pytest pytest-timeout pytest-xdist

HOT_LISTS := $(wildcard src/regalia/*/compiled.txt)
HOT_SOURCES := $(wildcard $(foreach list,$(HOT_LISTS),$(addprefix $(dir $(list)),$(shell cat $(list)))))
PAGE_SOURCES := $(shell find web/src web/locales web/public -type f) web/index.html web/vite.config.ts

# The compile, pip, npm and the WebAssembly build start together.
MAKEFLAGS += --jobs=4
# The tests start many processes, and without bytecode each would compile its libraries anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-lowest setup lint format fuzz speeds networks types clean
.PHONY: prerequisites wheel test-wheel test-platforms test-pages test-python
.PHONY: site lint-python lint-types lint-pages

run: $(COMPILED) $(RUNNABLE) $(PAGES)
	$(BIN)/regalia serve $(ARGS)

test: test-pages test-python

# Some of these tests have the engines play games.
test-pages: $(NODE_MODULES) $(INSTALLED)
	cd web && npm run --silent test

test-python: setup $(TEST_TOOLS) $(SITE_FOR_TESTS)
	$(BIN)/pytest --numprocesses=3 --dist=worksteal $(ARGS)

test-all:
	$(MAKE) test ARGS="-m '' $(ARGS)"

# Our own dependencies at their lowest, with the newest of whatever they need.
test-lowest: setup
	$(PYTHON) -m venv --clear build/lowest
	build/lowest/bin/python scripts/lowest-versions > build/lowest/pins.txt
	build/lowest/bin/pip install --quiet --requirement build/lowest/pins.txt $(LOWEST_TOOLS)
	REGALIA_SKIP=compile,pages build/lowest/bin/pip install --quiet --no-deps --editable .
	build/lowest/bin/pytest --numprocesses=3 --ignore=tests/browser -m '' -k 'not schemathesis' $(ARGS)

# Installs the wheel in a new environment outside the checkout, and plays games in it.
test-wheel: wheel
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	$(BIN)/python -m venv --without-pip "$$folder" && \
	$(BIN)/pip --python "$$folder/bin/python" install --quiet --no-compile \
		--constraint constraints.txt dist/regalia-*.whl && \
	"$$folder/bin/python" scripts/play_installed.py

test-platforms: $(COMPILER)
	$(PIP) packaging
	$(BIN)/python scripts/check_platforms.py

setup: $(COMPILED) $(INSTALLED) $(PAGES)

# This also puts the engine beside the server's pages.
site: $(RUNNABLE) $(PAGES) build/device/device.json
	PYTHONPATH=src REGALIA_UNCOMPILED=1 $(BIN)/python -m regalia.device | \
		(cd web && node site.js ../build/device ../build/site)

# When one call of make builds the site too, the wheel waits for it.
wheel: $(COMPILED) $(RUNNABLE) $(PAGES) $(filter site,$(MAKECMDGOALS))
wheel: $(if $(filter test test-python,$(MAKECMDGOALS)),$(SITE_FOR_TESTS) $(INSTALLED))
wheel:
	rm -f dist/regalia-*.whl
	REGALIA_REUSE=1 $(BIN)/pip wheel --quiet --no-build-isolation --no-deps --wheel-dir dist .
	@ls dist/regalia-*.whl

lint: lint-python lint-types lint-pages

lint-python: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-types: $(INSTALLED) $(NODE_MODULES)
	$(DESCRIBE_API) | (cd web && npm run --silent types -- --check)

lint-pages: $(NODE_MODULES)
	cd web && npm run --silent lint && npm run --silent check

format: setup
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd web && npm run --silent format

fuzz: setup
	$(PIP) atheris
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

prerequisites:
	@$(PYTHON) scripts/prerequisites.py

$(COMPILER): constraints.txt | prerequisites
	$(BIN)/pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	$(PIP) setuptools mypy librt
	touch $@

$(RUNNABLE): pyproject.toml $(COMPILER)
	$(INSTALL_REGALIA) .
	touch $@

$(INSTALLED): $(RUNNABLE)
	$(INSTALL_REGALIA) '.[dev,research]'
	touch $@

$(TEST_TOOLS): $(INSTALLED) scripts/install-test-tools
	scripts/install-test-tools
	touch $@

# A module that is no longer compiled must not stay behind to hide its source.
$(COMPILED): setup.py scripts/hot_modules.py scripts/cold.h $(HOT_LISTS) $(HOT_SOURCES) $(COMPILER)
	rm -f $@ && find src -name '*.so' -delete
	$(BIN)/python setup.py --quiet build_ext --inplace

$(NODE_MODULES): web/package-lock.json | prerequisites
	cd web && npm ci --no-audit --no-fund

$(PAGES): $(NODE_MODULES) $(PAGE_SOURCES)
	cd web && npm run --silent build -- --logLevel warn

# The script keeps what it has built, and needs only a few seconds where nothing has changed.
.PHONY: build/device/device.json
build/device/device.json: | prerequisites
	$(PYTHON) -m scripts.device
