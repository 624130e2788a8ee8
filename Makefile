# Every target sets up its own environment in .venv, from the locked requirements.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip -qq --disable-pip-version-check install
# A confined tracker cannot write the stubs' bytecode, and some machines forbid writing ours.
COMPILE := $(BIN)/python -m compileall -q -x example/history harness stubs

# Values reach the shell through the environment, so they stay text whatever they hold.
override TARGET := $(value TARGET)
override SUITE := $(value SUITE)
override SOURCE := $(value SOURCE)
export TARGET SUITE SOURCE

.PHONY: verify test test-real test-long nightly bench lint generated lock

verify: .venv/run.installed
	@$(BIN)/tokenaudit verify --save runs "$${TARGET:-example@all}" \
		$(if $(SUITE),--suite "$$SUITE") $(if $(SOURCE),--source "$$SOURCE") \
		$(if $(TARGET)$(SUITE)$(SOURCE),,--baseline harness/targets/example/baseline.json)

nightly: .venv/run.installed
	@$(BIN)/tokenaudit nightly

test: .venv/dev.installed
	$(BIN)/pytest -n auto --dist loadgroup

test-real: .venv/dev.installed
	$(BIN)/pytest -m real

test-long: .venv/dev.installed
	$(BIN)/pytest -m long

bench: .venv/run.installed
	@$(COMPILE)
	@$(BIN)/python -m bench

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Rewrites the committed files that are made from other files.
generated: .venv/run.installed
	$(BIN)/python -m tests.generated

lock: .venv/run.installed
	$(BIN)/uv pip compile -q --universal --generate-hashes --no-header --no-annotate \
		--python-version 3.11 pyproject.toml --group build -o requirements/run.txt
	$(BIN)/uv pip compile -q --universal --generate-hashes --no-header --no-annotate \
		--python-version 3.11 --group dev -c requirements/run.txt -o requirements/dev.txt

.venv/run.installed: requirements/run.txt pyproject.toml
	@echo "Setting up .venv" >&2
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: run make PYTHON=python3.11")'
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) --require-hashes -r requirements/run.txt
	@$(PIP) --no-deps --no-build-isolation --editable .
	@$(COMPILE)
	@touch $@

.venv/dev.installed: requirements/dev.txt .venv/run.installed
	@$(PIP) --require-hashes -r requirements/dev.txt
	@touch $@
