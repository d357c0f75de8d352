PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
LLAMA_CPP := $(CURDIR)/.venv/llama.cpp
OLLAMA := $(CURDIR)/.venv/ollama
export PATH := $(BIN):$(PATH):$(LLAMA_CPP)/bin:$(OLLAMA)/bin

.PHONY: demo test test-gpu lab export docs readme bench quarto llama.cpp ollama

demo: .venv/installed  ## fine-tune distilgpt2 on the Python reference, and write it as runs/demo.gguf
	$(BIN)/saintg finetune distilbert/distilgpt2 python-docs --out runs/demo --overwrite \
		--steps 60 --seq-len 64 --prompt "The return statement"
	$(BIN)/saintg quantize distilbert/distilgpt2 python-docs --delta runs/demo --out runs/demo.gguf --overwrite \
		--bits 4.5 --seq-len 128

test: .venv/installed llama.cpp ollama  ## check the export, the types and the imports, lint, and run every notebook
	$(BIN)/python scripts/check.py

test-gpu: .venv/installed  ## run the tests that need a CUDA device
	$(BIN)/nbdev_test nbs/top/gpu.ipynb --flags gpu --cell-timeout 0

export: .venv/installed  ## format the notebooks and write saintg/ from them
	$(BIN)/ruff format --quiet
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

bench: .venv/installed llama.cpp ollama  ## list stale results, and measure what data/results/ lacks; STALE=1 measures the stale ones too
	$(BIN)/python scripts/stale.py $(if $(STALE),--drop)
	for notebook in $$(grep -rl '"#| slow' nbs --include '*.ipynb' --exclude-dir .ipynb_checkpoints | sort); do \
		$(BIN)/nbdev_test $$notebook --flags slow --cell-timeout 0 || exit 1; done

lab: .venv/installed  ## open the notebooks in JupyterLab
	$(BIN)/jupyter lab nbs/index.ipynb --ServerApp.root_dir=.

docs: .venv/installed quarto  ## build the site in _docs/, and check its links
	$(BIN)/nbdev-docs
	$(BIN)/python scripts/check_links.py _docs

llama.cpp: .venv/installed  ## tests and benchmarks check GGUF files in it
	@if ! command -v llama-debug >/dev/null && command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix $(LLAMA_CPP) --channel conda-forge 'llama.cpp=*=cpu*'; fi

ollama: .venv/installed  ## in a folder of its own, since its libraries have the names of llama.cpp's
	@if ! command -v ollama >/dev/null && command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix $(OLLAMA) --channel conda-forge 'ollama=*=cpu*'; fi

quarto:
	@command -v quarto >/dev/null || { echo "This needs Quarto: https://quarto.org/docs/get-started/"; exit 1; }

readme: .venv/installed quarto  ## write README.md from nbs/index.ipynb
	$(BIN)/nbdev-readme
	sed -E -i.bak 's#]\(([^):]+\.ipynb)#](nbs/\1#g' README.md && rm README.md.bak

.venv/installed: settings.ini constraints.txt pyproject.toml setup.py
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
