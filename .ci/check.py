"""The checks that no tool does: python .ci/check.py exported|order|outputs|notebooks|links"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

NOTEBOOKS = sorted(Path("nbs").glob("*.ipynb"))
PACKAGE = "postag_study"


def code_cells(notebook: Path) -> list[str]:
    cells = json.loads(notebook.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def exported() -> list[str]:
    """The modules that differ from a fresh export, which is made in a copy."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree("nbs", Path(copy, "nbs"))
        shutil.copy("settings.ini", copy)
        subprocess.run(["nbdev_export"], cwd=copy, check=True)
        old, new = ({path.name: path.read_bytes() for path in Path(root, PACKAGE).glob("*.py")} for root in [".", copy])
    stale = sorted(name for name in old | new if old.get(name) != new.get(name))
    return [f"{PACKAGE}/{name} does not match the notebooks. Run: make export" for name in stale]


def imported(cell: str) -> set[str]:
    """The package's modules that a cell imports."""
    names = []
    for node in ast.walk(ast.parse(cell)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith(PACKAGE + ".")} - {"__version__"}


def order() -> list[str]:
    """The imports of anything but an earlier chapter."""
    earlier: set[str] = set()
    problems = []
    for notebook in NOTEBOOKS:
        cells = code_cells(notebook)
        early = set().union(*map(imported, cells)) - earlier
        problems += [f"{notebook} imports {module}, which is not an earlier chapter." for module in sorted(early)]
        earlier.update(re.findall(r"^#\| *default_exp +(\w+)", "\n".join(cells), re.M))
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
    pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.glob("*.html")}
    anchors = {path: {tag["id"] for tag in page.select("[id]")} | {""} for path, page in pages.items()}
    problems = [] if len(pages) == len(NOTEBOOKS) else [f"The site has {len(pages)} of {len(NOTEBOOKS)} pages."]
    for path, page in pages.items():
        for link in (urlsplit(tag.get("href") or tag["src"]) for tag in page.select('[href]:not([href=""]), [src]')):
            if link.scheme:
                continue
            target = (site / unquote(link.path)).resolve() if link.path else path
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
    check = {each.__name__: each for each in [exported, order, outputs, notebooks, links]}[sys.argv[1]]
    sys.exit("\n".join(check()) or None)
