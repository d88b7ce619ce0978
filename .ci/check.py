"""The checks that no tool does: python .ci/check.py exported|layers|outputs|notebooks|links"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

NOTEBOOKS = sorted(path for path in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
PACKAGE = "postag_study"
LAYERS = [  # a module may import from its own layer and from those below; its longest listed prefix places it
    "experiments",
    "cli",
    "settling spellchecking prediction exporting loading pretraining blending looking_inside",
    "regression advising",
    "classification spelling comparing",
    "study",
    "models correctors",
    "runs report results metrics stats",
    "tokenizing steps spellchecker tagging filtering",
    "datasets",
    "texts files models.hub models.frozen models.network steps.languages runs.workers runs.pace",
]


def exported() -> list[str]:
    """The modules that differ from a fresh export, which is made in a copy."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree("nbs", Path(copy, "nbs"))
        shutil.copy("settings.ini", copy)
        subprocess.run(["nbdev_export"], cwd=copy, check=True)
        old, new = (
            {path.relative_to(root): path.read_bytes() for path in root.rglob("*.py")}
            for root in [Path(PACKAGE), Path(copy, PACKAGE)]
        )
    stale = sorted(name for name in old | new if old.get(name) != new.get(name))
    return [f"{PACKAGE}/{name} does not match the notebooks. Run: make export" for name in stale]


def imports() -> dict[str, set[str]]:
    """The package's modules that each of its modules imports, at its top or within a function."""
    paths = {
        ".".join(path.with_suffix("").parts).removesuffix(".__init__"): path for path in Path(PACKAGE).rglob("*.py")
    }
    found: dict[str, set[str]] = {module: set() for module in paths}
    for module, path in paths.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found[module].update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), ".".join(path.parent.parts))
                found[module].update(
                    whole if (whole := f"{source}.{alias.name}") in paths else source for alias in node.names
                )
    return {module: names & set(paths) for module, names in found.items()}


def layers() -> list[str]:
    """The imports that go up a layer, or round in a cycle."""
    depth = {f"{PACKAGE}.{name}": at for at, layer in enumerate(LAYERS) for name in layer.split()}
    depth |= dict.fromkeys([PACKAGE, f"{PACKAGE}._modidx"], len(LAYERS))  # each imports nothing until it is asked
    graph = imports()
    prefixes = {module: [".".join(module.split(".")[:length]) for length in (3, 2)] for module in graph}
    layer = {module: depth.get(long, depth.get(short)) for module, (long, short) in prefixes.items()}
    if unplaced := [module for module, at in layer.items() if at is None]:
        return [f"{module} is in none of the LAYERS of .ci/check.py." for module in unplaced]
    problems = [
        f"{module} imports {name}, which is above it."
        for module in graph
        for name in graph[module]
        if layer[name] < layer[module]
    ]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        problems.append(f"These modules import each other: {', '.join(error.args[1])}.")
    return problems


def outputs() -> list[str]:
    """The saved outputs that a reader should not meet: errors, warnings, progress bars and local paths."""
    litter, problems = re.compile(r"\w+Warning:|Traceback|\r|\d%\||<progress|/(?:tmp|home|root|Users)/"), []
    for notebook in NOTEBOOKS:
        for output in (each for cell in json.loads(notebook.read_bytes())["cells"] for each in cell.get("outputs", [])):
            shown = [text for kind, text in output.get("data", {}).items() if kind in ("text/plain", "text/markdown")]
            found = litter.search("".join("".join(text) for text in [output.get("text", ""), *shown]))
            if found or output["output_type"] == "error":
                problems.append(f"{notebook} shows {found[0] if found else output['ename']!r}.")
    return problems


def links() -> list[str]:
    """The links and pictures of the built site that lead to no file or heading of it."""
    site = Path("_docs").resolve()
    pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.rglob("*.html")}
    anchors = {path: {tag["id"] for tag in page.select("[id]")} | {""} for path, page in pages.items()}
    problems = [] if len(pages) == len(NOTEBOOKS) else [f"The site has {len(pages)} of {len(NOTEBOOKS)} pages."]
    for path, page in pages.items():
        for link in (urlsplit(tag.get("href") or tag["src"]) for tag in page.select('[href]:not([href=""]), [src]')):
            if link.scheme:
                continue
            target = (
                ((site if link.path[0] == "/" else path.parent) / unquote(link.path).lstrip("/")).resolve()
                if link.path
                else path
            )
            if not target.exists() or target.suffix == ".ipynb" or link.fragment not in anchors.get(target, {""}):
                problems.append(f"{path.name} links to {link.geturl()}, which is not there.")
    return problems


def notebooks() -> list[str]:
    """Run nbdev_test, which by itself succeeds even if it finds nothing to run."""
    with tempfile.TemporaryDirectory() as cache:
        settings = dict.fromkeys(["POSTAG_STUDY_CACHE", "TMPDIR"], cache)
        settings |= dict.fromkeys(["TQDM_DISABLE", "OMP_NUM_THREADS", "PYTHONUNBUFFERED"], "1")
        command = ["nbdev_test", "--do_print", "--timing", "--n_workers", str(min(os.cpu_count() or 1, 4))]
        with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True) as run:
            ran = 0
            for line in run.stdout or []:
                print(line, end="", flush=True)
                ran += line.startswith("- Completed")
    if run.returncode:
        return ["nbdev_test failed."]
    if not ran or ran != len(NOTEBOOKS):
        return [f"Only {ran} of {len(NOTEBOOKS)} notebooks ran."]
    print(f"{ran} passed, 0 failed")
    return []


if __name__ == "__main__":
    check = {each.__name__: each for each in [exported, layers, outputs, notebooks, links]}[sys.argv[1]]
    sys.exit("\n".join(check()) or None)
