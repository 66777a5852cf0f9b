PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench pictures animation

demo: .venv/demo.stamp
	$(BIN)/cardnight demo

test: .venv/dev.stamp
	$(BIN)/pytest -n 4 --dist worksteal

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	$(BIN)/pip install --quiet --no-deps Discord-Games==1.12.6
	$(BIN)/python -m tests.bench

pictures: .venv/dev.stamp
	$(BIN)/python -m tests.pictures
	$(BIN)/python -m tests.screenshots

animation: .venv/dev.stamp
	$(BIN)/python -m tests.animation

# Installs the extra that the stamp is named after, again whenever the dependencies change.
.venv/%.stamp: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Card Night needs Python 3.11 to 3.15. Try: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]" \
		|| { echo "For the systems and Pythons that are supported, see docs/code/dependencies.md."; exit 1; }
	touch $@
