"""What `make test` runs: the export check, the linters and every notebook, closing with a count."""

import gc
import multiprocessing
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The project's notebooks are those in the site's sidebar. Any other in nbs/ is somebody's scratch.
NOTEBOOKS = [f"nbs/{name}" for name in re.findall(r"- (\S+\.ipynb)", (ROOT / "_quarto.yml").read_text("utf-8"))]
ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",  # checks run side by side
    "TOKENIZERS_PARALLELISM": "false",
    "CUDA_VISIBLE_DEVICES": "",  # the tests are written for the CPU; those for a GPU are in nbs/top/gpu.ipynb
}
# Importing these takes longer than most notebooks do. One process imports them, and is forked for each notebook.
PRELOADED = [
    "torch._dynamo",
    "transformers.models.auto.modeling_auto",
    "transformers.models.auto.tokenization_auto",
    "transformers.models.gpt2.modeling_gpt2",
    "transformers.models.llama.modeling_llama",
    "peft",
    "gguf",
    "pandas",
    "matplotlib.pyplot",
    "nbdev.test",
]
FORKS = multiprocessing.get_context("forkserver")
CELL_TIMEOUT_SECONDS = 600
MOST_WORKERS = 4


@dataclass(frozen=True)
class Outcome:
    passed: bool
    output: str


def run(*command: str, cwd: Path = ROOT) -> Outcome:
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return Outcome(done.returncode == 0, done.stdout)


def check_sidebar() -> Outcome:
    """A notebook that git tracks must be in the sidebar, or it would go untested."""
    tracked = run("git", "ls-files", "nbs/*.ipynb").output.splitlines()
    unlisted = [name for name in tracked if name.endswith(".ipynb") and name not in NOTEBOOKS]
    return Outcome(not unlisted, "\n".join(unlisted))


def check_saved_outputs() -> Outcome:
    """A page must show no stray warning, and no temporary path of the machine that ran it."""
    found = run("grep", "-nE", r":[0-9]+: \w*Warning: |/tmp/", *NOTEBOOKS).output
    return Outcome(not found, found)


def check_export() -> Outcome:
    """Export a copy of the notebooks, and compare the result with the package."""
    with tempfile.TemporaryDirectory() as scratch:
        for name in "pyproject.toml", *NOTEBOOKS:
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, Path(scratch, name))
        script = 'nbdev-export && diff -ru -x __pycache__ -x samples -x stock.jsonl "$0" saintg'
        return run("sh", "-c", script, str(ROOT / "saintg"), cwd=Path(scratch))


def run_notebook_here(notebook: Path, log: str, scratch: str) -> None:
    """The life of a forked process: run a notebook as `nbdev_test` does, and exit with 0 if it passes."""
    from nbdev.config import get_config
    from nbdev.test import test_nb

    gc.freeze()  # a job collects garbage when it frees a model, and need not search the libraries for it each time
    with open(log, "a") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    os.environ["TMPDIR"] = scratch  # a fork runs no exit handlers, so its parent clears up after it
    tempfile.tempdir = scratch
    skipped_flags = get_config(ROOT).tst_flags.split()
    passed, _seconds = test_nb(notebook, skipped_flags, basepath=ROOT, cell_timeout=CELL_TIMEOUT_SECONDS)
    sys.exit(0 if passed else 1)


def check_notebook(name: str) -> Outcome:
    with tempfile.NamedTemporaryFile("r", errors="replace") as log, tempfile.TemporaryDirectory() as scratch:
        process = FORKS.Process(target=run_notebook_here, args=(ROOT / name, log.name, scratch))
        process.start()
        process.join()
        return Outcome(process.exitcode == 0, log.read())


def all_checks() -> dict[str, Callable[[], Outcome]]:
    sources = "saintg", "scripts", "setup.py", *NOTEBOOKS
    checks: dict[str, Callable[[], Outcome]] = {
        "_quarto.yml lists every tracked notebook": check_sidebar,
        "no page shows a stray warning or path": check_saved_outputs,
        "saintg/ is what `make export` writes": check_export,
        "ruff format": partial(run, "ruff", "format", "--check", "--force-exclude", *sources),
        "ruff check": partial(run, "ruff", "check", *sources),
        "mypy": partial(run, "mypy"),
        "imports run one way": partial(run, "lint-imports", "--no-cache"),
        "no private name is imported": partial(run, sys.executable, "scripts/private_imports.py", *NOTEBOOKS),
    }
    # The guides and the top take longest. They go first, so that no core waits for one of them at the end.
    slow_first = sorted(NOTEBOOKS, key=lambda name: not name.startswith(("nbs/guides/", "nbs/top/")))
    return checks | {name: partial(check_notebook, name) for name in slow_first}


def report(name: str, check: Callable[[], Outcome]) -> bool:
    """Run a check, and print a line about it, with its output if it fails."""
    start = time.monotonic()
    outcome = check()
    line = f"{name} ({time.monotonic() - start:.0f} s)"
    print(f"ok   {line}" if outcome.passed else f"FAIL {line}\n{outcome.output}", flush=True)
    return outcome.passed


def main() -> int:
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    FORKS.set_forkserver_preload(PRELOADED)
    checks = all_checks()
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    with tempfile.NamedTemporaryFile("r") as skip_log, ThreadPoolExecutor(workers) as pool:
        os.environ["SAINTG_SKIPPED"] = skip_log.name
        results = list(pool.map(report, checks, checks.values()))
        skipped = sorted(set(skip_log.read().splitlines()))
    if skipped:
        print("Skipped, since a program is missing that micromamba would install:", *skipped, sep="\n  - ")
        if "SAINTG_NEEDS_LLAMA_CPP" in os.environ:
            results.append(False)
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if NOTEBOOKS and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
