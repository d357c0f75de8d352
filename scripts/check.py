"""What `make test` runs: the export check, the linters and every notebook, closing with a count."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Checks run side by side, so each gets one thread unless the environment says otherwise.
ENV = {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false", **os.environ}
# The project's notebooks are those in the site's sidebar. Any other in nbs/ is somebody's scratch.
NOTEBOOKS = [f"nbs/{name}" for name in re.findall(r"- (\S+\.ipynb)", (ROOT / "_quarto.yml").read_text("utf-8"))]


def check(name: str, *command: str, cwd: Path = ROOT, expect: str = "") -> bool:
    """Run a command. It passes if it exits with 0 and prints `expect`."""
    start = time.monotonic()
    done = subprocess.run(command, cwd=cwd, env=ENV, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    passed = done.returncode == 0 and expect in done.stdout
    details = "" if passed else "\n" + done.stdout
    print(f"{'ok  ' if passed else 'FAIL'} {name} ({time.monotonic() - start:.0f} s){details}", flush=True)
    return passed


def check_sidebar() -> bool:
    """A notebook that git tracks must be in the sidebar, or it would go untested."""
    unlisted = ["git", "ls-files", "nbs/*.ipynb", *(f":!{notebook}" for notebook in NOTEBOOKS)]
    return check("_quarto.yml lists every tracked notebook", "sh", "-c", '! "$@" | grep ipynb', "-", *unlisted)


def check_export() -> bool:
    """Export a copy of the notebooks, and compare the result with the package."""
    with tempfile.TemporaryDirectory() as scratch:
        for name in "pyproject.toml", *NOTEBOOKS:
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, Path(scratch, name))
        script = 'nbdev-export && diff -ru -x __pycache__ -x samples "$0" saintg'
        name = "saintg/ is what `make export` writes"
        return check(name, "sh", "-c", script, str(ROOT / "saintg"), cwd=Path(scratch))


def check_notebook(path: str) -> bool:
    """Run one notebook. nbdev_test exits with 0 when it matches no file, so its last word is required too."""
    return check(path, "nbdev_test", path, expect="Success.")


def main() -> int:
    sources = "saintg", "scripts", "setup.py", *NOTEBOOKS
    results = [
        check_sidebar(),
        check_export(),
        check("ruff format", "ruff", "format", "--check", "--force-exclude", *sources),
        check("ruff check", "ruff", "check", *sources),
        check("mypy", "mypy"),
        check("imports run one way", "lint-imports", "--no-cache"),
    ]
    with tempfile.NamedTemporaryFile("r") as log, ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        ENV["SAINTG_SKIPPED"] = log.name
        results += pool.map(check_notebook, NOTEBOOKS)
        if skipped := sorted(set(log.read().splitlines())):
            print("Skipped, since neither llama.cpp nor micromamba is installed:", *skipped, sep="\n  - ")
            results += [False] * ("SAINTG_NEEDS_LLAMA_CPP" in ENV)
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if NOTEBOOKS and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
