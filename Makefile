PYTHON ?= python3
VENV := .venv
INSTALLED := $(VENV)/.installed

.PHONY: run test evidence windows lint reports benchmark

run: $(INSTALLED)
	$(VENV)/bin/motion-conformance run
	$(VENV)/bin/motion-conformance run -- $(VENV)/bin/python -m motion_conformance.port

test: $(INSTALLED)
	$(VENV)/bin/python -m pytest -n auto

evidence: $(INSTALLED)
	$(VENV)/bin/python -m pytest -n auto -m evidence

windows:
	.ci/windows

lint: $(INSTALLED) $(VENV)/.qt
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

reports: $(INSTALLED) $(VENV)/.qt node_modules/.package-lock.json
	$(VENV)/bin/python reports/make.py

benchmark: $(INSTALLED)
	$(VENV)/bin/python benchmarks/speed.py
	$(VENV)/bin/python benchmarks/crowds.py

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --editable '.[test,lint]'
	$(VENV)/bin/python -m compileall -q oracle conformance
	touch $@

$(VENV)/.qt: $(INSTALLED)
	$(VENV)/bin/python -m pip install --quiet --editable '.[reports]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
