PYTHON ?= python3
BIN := .venv/bin

.PHONY: play site wheel test check lint bench profile messages pictures tools browser

play: .venv/.play node_modules/.installed
	$(BIN)/python -m snake_site.builder play $(ARGS)

site: .venv/.play node_modules/.installed
	$(BIN)/python -m snake_site.builder site

wheel: .venv/.play node_modules/.installed
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir build .

test: lint browser
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

check: lint
	$(BIN)/pytest --quiet --numprocesses 2 --dist worksteal --ignore tests/browser --ignore tests/site -m 'not slow' $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/biome ci
	node_modules/.bin/stylelint 'static/**/*.css' 'lab/**/*.css'
	node_modules/.bin/eslint static lab

bench: browser
	$(BIN)/python -m bench $(ARGS)

profile: browser
	$(BIN)/python -m tools.profile

messages: .venv/.play
	$(BIN)/python -m tools.messages $(ARGS)

pictures: browser
	$(BIN)/python -m tools.pictures

browser: .venv/.dev node_modules/.installed
	@sh tools/get-browser.sh

tools:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Snake needs Python 3.11 or newer, as $(PYTHON)." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo "Snake needs Node 20 or newer, as node." >&2; exit 1; }
	@command -v npm >/dev/null || { echo "Snake needs npm, which comes with Node." >&2; exit 1; }

.venv/.play: requirements.txt | tools
	@$(PYTHON) -m venv .venv >/dev/null \
		|| { echo "Snake needs Python's venv module (on Debian, python3-venv)." >&2; exit 1; }
	$(BIN)/pip install --quiet --requirement $<
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.play
	$(BIN)/pip install --quiet --requirement $<
	@touch $@

node_modules/.installed: package-lock.json | tools
	npm ci
	@touch $@
