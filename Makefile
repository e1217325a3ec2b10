ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: play install test lint bench bench-voice bench-import bench-rulebooks bench-rules bench-judge bench-lines

play:
	@$(PYTHON) app/bootstrap.py --quick
	@$(BIN)/lanternkeeper play $(ARGS)

install:
	@$(PYTHON) app/bootstrap.py

test: lint
	$(BIN)/python -m pytest $(ARGS)

lint:
	@$(PYTHON) app/bootstrap.py dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m tests.typecheck
	$(BIN)/lint-imports

bench: install
	$(BIN)/python -m tests.benchmarks.play $(ARGS)

bench-voice: install
	$(BIN)/python -m tests.benchmarks.voice $(ARGS)

bench-import: install
	$(BIN)/python -m tests.benchmarks.importing $(ARGS)

bench-rulebooks: install
	$(BIN)/python -m tests.benchmarks.rulebooks $(ARGS)

bench-rules: install
	$(BIN)/python -m tests.benchmarks.rules $(ARGS)

bench-judge: install
	$(BIN)/python -m tests.benchmarks.judge $(ARGS)

bench-lines: install
	$(BIN)/python -m tests.benchmarks.free_lines $(ARGS)
