"""Fail if a notebook imports another module's private name. What is shared has a plain name, under `#| exporti`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

ROOT = Path(__file__).resolve().parent.parent


def is_private(path: str) -> bool:
    """Whether a dotted path ends in a private name. A module such as `saintg._testing` is none."""
    name = path.rpartition(".")[2]
    is_module = (ROOT / f"{path.replace('.', '/')}.py").exists()
    return name.startswith("_") and not name.startswith("__") and not is_module


def private_imports(cell: str) -> Iterator[str]:
    """The private names of saintg that a cell imports, at any depth."""
    python = TransformerManager().transform_cell(cell)
    for node in ast.walk(ast.parse(python)):
        if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == "saintg":
            yield from filter(is_private, (f"{node.module}.{alias.name}" for alias in node.names))


def main(notebooks: list[str]) -> int:
    problems = [
        f"{notebook} imports {name}. Give it a plain name, under `#| exporti`."
        for notebook in notebooks
        for cell in nbformat.read(notebook, as_version=4).cells
        if cell.cell_type == "code"
        for name in private_imports(cell.source)
    ]
    print(*problems, sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
