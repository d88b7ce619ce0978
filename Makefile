# Every target builds ./.venv first if it is missing. To use another environment: make test VENV=/its/path
VENV ?= $(CURDIR)/.venv
CONDA := $(or $(shell command -v micromamba),$(shell command -v mamba),$(shell command -v conda))
GIT_URL := $(shell sed -n 's/^git_url *= *//p' settings.ini)
READY := $(shell cksum < environment.yml)
export PATH := $(VENV)/bin:$(PATH)
PYTHON := "$(VENV)/bin/python"

# Quarto's conda package finds its parts through variables that only activation sets.
ACTIVATE := export CONDA_PREFIX="$(VENV)"; for script in "$(VENV)"/etc/conda/activate.d/{deno,deno_dom,quarto}.sh; do . "$$script"; done;
SHELL := bash

.PHONY: env study test export outputs readme bench bench-gpu tune-spellchecker spellcheckers simulation smoothing atlas row-steps targets advice-checks spelling-post full docs lab sample-tags check-install data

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

# To run one notebook, and nothing else: make test ONLY=nbs/08_error_bars.ipynb
test: env
ifdef ONLY
	test -f "$(ONLY)" && TQDM_DISABLE=1 nbdev_test --path "$(ONLY)"
else
	$(PYTHON) .ci/check.py exported
	ruff check .
	ruff format --check .
	mypy
	$(PYTHON) .ci/check.py layers
	$(PYTHON) .ci/check.py outputs
	$(PYTHON) .ci/check.py notebooks
endif

export: env
	sed -E -i.old 's|("GIT_URL = \\")[^\\]*|\1$(GIT_URL)|' nbs/[0-9]*.ipynb && rm nbs/*.old
	ruff format nbs
	nbdev_export

# Runs the chapters and saves what they show. For one chapter: make outputs CHAPTERS=nbs/08_error_bars.ipynb
CHAPTERS ?= $(shell find nbs -name '*.ipynb' -not -path '*/.*' | sort)
outputs: export
	TQDM_DISABLE=1 jupyter execute --inplace $(CHAPTERS)
	nbdev_clean
	$(MAKE) readme

# The README stands one folder above the chapters, so its links and its picture need moving.
readme: env
	$(ACTIVATE) nbdev_readme
	mv index_files/*/*.png nbs/findings.png && rm -r index_files
	sed -E -i.old -e 's|\]\(([a-z_0-9/]+\.ipynb)|](nbs/\1|g' -e 's|index_files/[^)"]*|nbs/findings.png|' \
		-e 's|data-fig-alt|alt|' README.md
	rm README.md.old

# Converts the publishers' files. nbs/experiments/data.ipynb says where they are.
data: env
	$(PYTHON) -c "import sys; from postag_study.experiments.data import convert_downloads; convert_downloads(*sys.argv[1:])" "$(or $(DOWNLOADS),downloads)" "$(or $(DATA),data)"

# SENTENCES may name a file of sentences for the filter's benchmark, and DATA the spellchecker's folder.
# To run some contests again: make bench ONLY=tagging,filter
SENTENCES ?= sample
bench: env
	$(PYTHON) -c "import sys; from postag_study.experiments.speed import run_benchmarks; run_benchmarks(*sys.argv[1:])" nbs/results/benchmarks.json "$(SENTENCES)" "$(ONLY)" "$(DATA)"

bench-gpu: env
	$(PYTHON) -c "from postag_study.experiments.gpu import run_gpu_benchmarks; run_gpu_benchmarks('nbs/results/benchmarks-gpu.json')"

# nbs/experiments/spellchecking.ipynb says what DATA holds. EDITOR is the folder of a spelling study.
tune-spellchecker: env
	$(PYTHON) -c "import sys; from postag_study.experiments.spellchecking import tune_spellchecker; tune_spellchecker(*sys.argv[1:])" "$(DATA)" postag_study

spellcheckers: env
	$(PYTHON) -c "import sys; from postag_study.experiments.spellchecking import measure_spellcheckers; measure_spellcheckers(*sys.argv[1:])" "$(DATA)" "$(EDITOR)" nbs/results/spellcheckers.json

# The coverage of the intervals on real corpora. nbs/experiments/simulation.ipynb says what DATA holds.
simulation: env
	$(PYTHON) -c "import sys; from postag_study.experiments.simulation import run_simulation; run_simulation(*sys.argv[1:])" "$(DATA)" nbs/results/simulation.json "$(ONLY)"

smoothing: env
	$(PYTHON) -c "import sys; from postag_study.experiments.smoothing import run_smoothing; run_smoothing(*sys.argv[1:])" "$(DATA)" nbs/results/smoothing.json "$(ONLY)"

atlas: env
	$(PYTHON) -c "import sys; from postag_study.experiments.atlas import run_atlas; sys.exit(run_atlas(*sys.argv[1:]))" "$(DATA)" runs/atlas nbs/results/atlas

row-steps: env
	$(PYTHON) -c "import sys; from postag_study.experiments.row_steps import run_row_steps; sys.exit(run_row_steps(*sys.argv[1:]))" "$(DATA)" runs/row-steps nbs/results/row-steps

targets: env
	$(PYTHON) -c "import sys; from postag_study.experiments.targets import run_targets; sys.exit(run_targets(*sys.argv[1:]))" "$(DATA)" runs/targets nbs/results/targets

advice-checks: env
	$(PYTHON) -c "import sys; from postag_study.experiments.advice import run_advice_checks; run_advice_checks(*sys.argv[1:])" "$(DATA)" runs/advice-checks nbs/results/advice.json "$(ONLY)"

spelling-post: env
	$(PYTHON) -c "import sys; from postag_study.experiments.spelling_post import run_spelling_post; run_spelling_post(*sys.argv[1:])" "$(DATA)" runs/spelling-post nbs/results/spelling-post

# One of the full-scale studies of nbs/experiments/protocol.ipynb: make full STUDY=spelling DATA=data/news/sentences.txt.xz
# It runs from a copy of the package, which edits cannot reach. Delete runs/frozen to take up newer code.
RESULTS ?= nbs/results
full: env | runs/frozen
	PYTHONPATH="$(CURDIR)/runs/frozen" $(PYTHON) -P -c "import sys; from postag_study.experiments.protocol import run_planned; \
		sys.exit(run_planned(*sys.argv[1:]))" "$(STUDY)" "$(DATA)" "$(RESULTS)"

runs/frozen:
	rm -rf $@.draft && mkdir -p $@.draft && cp -R postag_study $@.draft/ && mv $@.draft $@

# nbdev keeps its copies of notebooks that have since been renamed, so the site is built from nothing.
docs: readme
	rm -rf _proc _docs
	$(ACTIVATE) nbdev_docs
	$(PYTHON) .ci/check.py links

lab: env
	jupyter lab nbs/index.ipynb

sample-tags: env
	$(PYTHON) -c "from postag_study.experiments.sample_tags import pack_sample_tags; pack_sample_tags()"

# Installs a wheel of this checkout with pip alone, and runs the default study. For a git URL: FROM=git+file://$$PWD
check-install: env
	bash .ci/check-install $(FROM)
