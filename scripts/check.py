"""What `make test` runs: the export check, ruff, mypy and every notebook, closing with a count."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Checks run side by side, so each gets one thread.
ENV = os.environ | {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


def check(name: str, *command: str, cwd: Path = ROOT, expect: str = "") -> bool:
    """Run a command. It passes if it exits with 0 and prints `expect`."""
    start = time.monotonic()
    done = subprocess.run(command, cwd=cwd, env=ENV, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    passed = done.returncode == 0 and expect in done.stdout
    details = "" if passed else "\n" + done.stdout
    print(f"{'ok  ' if passed else 'FAIL'} {name} ({time.monotonic() - start:.0f} s){details}", flush=True)
    return passed


def check_export() -> bool:
    """Export a copy of the notebooks, and compare the result with the package."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "nbs", Path(scratch, "nbs"))
        shutil.copy(ROOT / "pyproject.toml", scratch)
        script = 'nbdev-export && diff -ru -x __pycache__ "$0" saintg'
        name = "saintg/ is what `make export` writes"
        return check(name, "sh", "-c", script, str(ROOT / "saintg"), cwd=Path(scratch))


def check_notebook(path: Path) -> bool:
    """Run one notebook. nbdev_test exits with 0 when it matches no file, so its last word is required too."""
    return check(str(path.relative_to(ROOT)), "nbdev_test", str(path), expect="Success.")


def main() -> int:
    notebooks = sorted(p for p in (ROOT / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)
    results = [
        check_export(),
        check("ruff format", "ruff", "format", "--check"),
        check("ruff check", "ruff", "check"),
        check("mypy", "mypy"),
    ]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        results += pool.map(check_notebook, notebooks)
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if notebooks and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
