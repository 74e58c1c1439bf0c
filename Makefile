# The first Python from 3.11 to 3.13 on the PATH; or name one: make lab PYTHON=/path/to/python
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null \
	&& echo $$name && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: lab test lint bench

lab: .venv/base.installed
	$(BIN)/reviewkit lab --folder workspace $(LAB_OPTIONS)

test: .venv/test.installed
	$(BIN)/python -m pytest

lint: .venv/test.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/bench.installed
	$(BIN)/python -m benchmarks.accuracy
	$(BIN)/python -m benchmarks.points
	$(BIN)/python -m benchmarks.teaching
	$(BIN)/python -m benchmarks.weekly
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.lifetime
	$(BIN)/python -m benchmarks.asking
	$(BIN)/python -m benchmarks.topic_quality
	$(BIN)/python -m benchmarks.simulations
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.features

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "reviewkit needs Python 3.11, 3.12 or 3.13."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/base.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch $@
