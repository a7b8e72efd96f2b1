# Each target installs what it needs. ARGS goes to the program, to pytest or to the benchmarks.
SETUP = @sh packaging/setup.sh
PY = .venv/bin/python
WITH_WINE = bash packaging/windows/wine.sh
AS_ROOT = $(if $(filter 0,$(shell id -u)),,sudo)
SOURCES = . packaging/hangman-gui.spec
# The tests start Python hundreds of times. Containers often set this, and each start then compiles the program.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: wordlists run test check package test-package deb test-deb windows test-windows bench screenshots translations

run:
	$(SETUP) run
	@$(PY) -m hangman_gui $(ARGS)

test:
	$(SETUP) test
	$(PY) -m pytest --numprocesses auto --maxprocesses 8 --dist worksteal $(ARGS)

check:
	$(SETUP) test
	$(PY) -m ruff check $(SOURCES)
	$(PY) -m ruff format --check $(SOURCES)
	$(PY) -m mypy
	$(PY) -m mypy packaging/*.py
	.venv/bin/lint-imports

package:
	$(SETUP) package
	$(PY) -m PyInstaller --noconfirm --clean --log-level WARN packaging/hangman-gui.spec

test-package: package
	$(SETUP) test-package
	$(PY) -m pytest tests/packaging/built $(ARGS)

deb: package
	$(SETUP) deb
	$(PY) packaging/build_deb.py

test-deb: deb
	$(SETUP) test-deb
	$(AS_ROOT) $(PY) -B -m pytest -p no:cacheprovider tests/packaging/debian $(ARGS)

windows:
	$(SETUP) windows
	$(WITH_WINE) timeout 30m $(PY) packaging/build_windows.py

test-windows: windows
	$(SETUP) test-windows
	$(WITH_WINE) bash tests/packaging/windows/run.sh $(ARGS)

bench:
	$(SETUP) bench
	PYTHONPATH=tests $(PY) -m benchmarks $(ARGS)

translations:
	$(SETUP) test
	$(PY) translations/update.py $(ARGS)

screenshots:
	$(SETUP) test
	PYTHONPATH=. $(PY) docs/screenshots.py

wordlists:
	$(SETUP) wordlists
	for script in wordlists/scripts/build_*.py; do PYTHONPATH=. $(PY) $$script || exit; done
