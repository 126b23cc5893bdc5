PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench catalogs pictures web

run: .venv/run
	$(BIN)/python -m kmeans $(ARGS)

test: .venv/dev
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

bench: .venv/dev
	$(BIN)/python -m benchmarks.core
	$(BIN)/python -m benchmarks.shortcuts
	$(BIN)/python -m benchmarks.swaps
	$(BIN)/python -m benchmarks.files
	$(BIN)/python -m benchmarks.notebook
	$(BIN)/python -m benchmarks.player
	$(BIN)/python -m benchmarks.controls
	$(BIN)/python -m benchmarks.classroom

web: .venv/dev node_modules
	$(BIN)/python -m scripts.web

catalogs: .venv/dev
	$(BIN)/python -m scripts.catalogs

pictures: .venv/dev
	$(BIN)/python -m scripts.pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

.venv/dev: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@

node_modules: package-lock.json
	npm ci
	touch $@
