# Every target builds ./.venv first if it is missing. To use another environment: make test VENV=/its/path
VENV ?= $(CURDIR)/.venv
CONDA := $(or $(shell command -v micromamba),$(shell command -v mamba),$(shell command -v conda))
READY := $(shell cksum < environment.yml)
export PATH := $(VENV)/bin:$(PATH)
PYTHON := "$(VENV)/bin/python"

# Quarto's conda package finds its parts through variables that only activation sets.
ACTIVATE := export CONDA_PREFIX="$(VENV)"; for script in "$(VENV)"/etc/conda/activate.d/{deno,deno_dom,quarto}.sh; do . "$$script"; done;
SHELL := bash

.PHONY: env study test export outputs bench docs lab sample-tags check-install

env:
	@if [ "$$(cat "$(VENV)/ready" 2>/dev/null)" != "$(READY)" ]; then \
		if [ -z "$(CONDA)" ]; then \
			echo "Building the environment needs micromamba, mamba or conda, and none is on the PATH."; \
			echo "Install micromamba (https://mamba.readthedocs.io) or Miniforge (https://conda-forge.org/download)."; \
			exit 1; \
		fi; \
		set -e; echo "Building the environment in $(VENV)"; \
		if [ -d "$(VENV)/conda-meta" ]; then rm -rf "$(VENV)"; fi; \
		"$(CONDA)" env create --yes --prefix "$(VENV)" --file environment.yml; \
		$(PYTHON) -m pip install --quiet --no-deps --no-build-isolation --editable .; \
		echo "$(READY)" > "$(VENV)/ready"; \
	fi

study: env
	postag-study run classification sample --out runs/sample

test: env
	$(PYTHON) .ci/check.py exported
	ruff check .
	ruff format --check .
	mypy
	$(PYTHON) .ci/check.py order
	$(PYTHON) .ci/check.py notebooks

export: env
	ruff format nbs
	nbdev_export

# Runs the chapters and saves what they show. For one chapter: make outputs CHAPTERS=nbs/30_stats.ipynb
CHAPTERS ?= nbs/*.ipynb
outputs: export
	TQDM_DISABLE=1 jupyter execute --inplace $(CHAPTERS)
	nbdev_clean
	$(ACTIVATE) nbdev_readme
	sed -E -i.old 's|\]\(([0-9]+_[a-z_0-9]+\.ipynb)|](nbs/\1|g' README.md && rm README.md.old

# SENTENCES may name a file of sentences for the filter's benchmark.
SENTENCES ?= sample
bench: env
	$(PYTHON) -c "import sys; from postag_study.speed import run_benchmarks; run_benchmarks(*sys.argv[1:])" nbs/results/benchmarks.json "$(SENTENCES)"

docs: env
	$(ACTIVATE) nbdev_docs

lab: env
	jupyter lab nbs/index.ipynb

sample-tags: env
	$(PYTHON) -c "from postag_study.sample_tags import pack_sample_tags; pack_sample_tags()"

# Installs a wheel of this checkout with pip alone, and runs the default study. For a git URL: FROM=git+file://$$PWD
check-install: env
	bash .ci/check-install $(FROM)
