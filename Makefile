PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
MESSAGES := -l sv -l fi --no-location --no-obsolete --no-wrap -i tests -i benchmarks -i node_modules

.PHONY: run test check bench messages screenshots

run: $(VENV)/installed
	$(BIN)/quizshelf serve $(ARGS)

test: $(VENV)/dev-installed node_modules/installed
	$(BIN)/pytest $(ARGS)

check: $(VENV)/dev-installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint .
	$(BIN)/django-admin makemigrations --check --dry-run --settings tests.settings

bench: $(VENV)/dev-installed
	$(BIN)/pip install --quiet -e ".[bench]"
	$(BIN)/python -m benchmarks $(ARGS)

messages: $(VENV)/installed
	$(BIN)/quizshelf makemessages $(MESSAGES)
	$(BIN)/quizshelf makemessages $(MESSAGES) -d djangojs
	cd quizshelf && ../$(BIN)/quizshelf compilemessages

screenshots: $(VENV)/dev-installed node_modules/installed
	TEST_SCREENSHOTS=docs/images $(BIN)/pytest tests/browser/test_every_screen.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet -e .
	touch $@

$(VENV)/dev-installed: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements.txt
	@# This client declares Python 3.12 as its last, and works on later ones.
	$(BIN)/pip install --quiet --ignore-requires-python opentriviadb==0.1.0
	touch $@ $(VENV)/installed

# Without npm, only the accessibility test is skipped.
node_modules/installed: package-lock.json
	if command -v npm >/dev/null; then npm ci --silent && touch $@; fi
