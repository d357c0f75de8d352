PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

.PHONY: demo test export readme bench

demo: .venv/installed  ## fine-tune distilgpt2 on the Python reference; the results go to runs/demo
	$(BIN)/saintg finetune distilbert/distilgpt2 python-docs --out runs/demo --overwrite \
		--steps 60 --seq-len 64 --prompt "The return statement"

test: .venv/installed  ## check the export, lint, check types, and run every notebook
	$(BIN)/python scripts/check.py

export: .venv/installed  ## format the notebooks and write saintg/ from them
	$(BIN)/ruff format --quiet
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

bench: .venv/installed  ## run the slow cells, which measure whatever data/results/ lacks
	$(BIN)/nbdev_test nbs/05_phase14_scale.ipynb --flags slow --cell-timeout 0
	$(BIN)/nbdev_test nbs/43_shrinking.ipynb --flags slow --cell-timeout 0

readme: .venv/installed  ## write README.md from nbs/index.ipynb
	@command -v quarto >/dev/null || { echo "This needs Quarto: https://quarto.org/docs/get-started/"; exit 1; }
	$(BIN)/nbdev-readme
	sed -E -i.bak 's#]\(([^):]+\.ipynb)#](nbs/\1#g' README.md && rm README.md.bak

.venv/installed: settings.ini constraints.txt pyproject.toml setup.py
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
