PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: serve test test-all lint docs

serve: $(VENV)/has-shopgym
	$(BIN)/shopgym serve specs/apparel.yaml $(ARGS)

# Many tests start Python anew, so bytecode is kept even where the environment says otherwise.
test: $(VENV)/has-tools
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile $(ARGS)

test-all:
	SHOPGYM_ALL_TESTS=1 $(MAKE) test

lint: $(VENV)/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/has-shopgym
	$(BIN)/shopgym schema > docs/spec.schema.json
	$(BIN)/python -c "from shopgym.specs.schema import reference_page; print(reference_page(), end='')" > docs/spec-reference.md

$(VENV)/has-shopgym: pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'shopgym needs Python 3.11 or later. Name one: make PYTHON=python3.12')"
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/has-tools: $(VENV)/has-shopgym
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
