"""List the stored results that other code measured. With --drop, delete them, for `make bench` to measure again."""

import csv
import json
import sys
from pathlib import Path

from saintg.bench.trials import code_version

RESULTS = Path(__file__).resolve().parent.parent / "data" / "results"

Row = dict[str, str]


def read_rows(path: Path) -> list[Row]:
    """The rows of a table. A JSON report counts as one."""
    text = path.read_text("utf-8")
    if path.suffix == ".json":
        return [json.loads(text)]
    return list(csv.DictReader(text.splitlines(keepends=True)))


def keep_only(path: Path, rows: list[Row]) -> None:
    if not rows:
        path.unlink()
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def main(drop: bool) -> None:
    version = code_version()
    for path in sorted(RESULTS.iterdir()):
        rows = read_rows(path)
        fresh = [row for row in rows if row["versions"].startswith(f"saintg {version},")]
        if len(fresh) == len(rows):
            continue
        drops = drop and not path.name.startswith("gpu-")  # `make bench` could not measure those again
        fate = ", and dropped" if drops else ""
        print(f"{path.name}: {len(rows) - len(fresh)} of {len(rows)} rows are stale{fate}")
        if drops:
            keep_only(path, fresh)
    print(f"This code is saintg {version}.")


if __name__ == "__main__":
    main(drop="--drop" in sys.argv)
