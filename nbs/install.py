"""Install whatever the course needs and this Python lacks. Each chapter's first cell runs this."""

import importlib.util
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent.parent
TAGGER = "en_core_web_sm"


def is_installed(module: str) -> bool:
    """Say whether `module` can be imported."""
    importlib.invalidate_caches()
    return importlib.util.find_spec(module) is not None


if not all(map(is_installed, ["postag_study", "sentence_transformers", "simplemma"])):
    print("Installing the course's packages. This takes a few minutes, and is done only once.")
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "-e", f"{CLONE}[transformers,languages]"], check=True)
    sys.path.insert(0, str(CLONE))  # a Python that is already running does not notice an editable install

if not is_installed(TAGGER):
    subprocess.run([sys.executable, "-m", "spacy", "download", TAGGER], check=True)
    importlib.invalidate_caches()
