"""List the stored results that other code measured. With --drop, delete them, for `make bench` to measure again."""

import csv
import json
import sys
from pathlib import Path

from saintg.bench.trials import _code_version

RESULTS = Path(__file__).resolve().parent.parent / "data" / "results"


def main(drop: bool) -> None:
    for path in sorted(RESULTS.iterdir()):
        text = path.read_text("utf-8")
        rows = [json.loads(text)] if path.suffix == ".json" else list(csv.DictReader(text.splitlines(keepends=True)))
        fresh = [row for row in rows if row["versions"].startswith(f"saintg {_code_version()},")]
        if len(fresh) < len(rows):
            print(f"{path.name}: {len(rows) - len(fresh)} of {len(rows)} rows are stale{', and dropped' * drop}")
        if drop and not fresh:
            path.unlink()
        elif drop and len(fresh) < len(rows):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows([fresh[0], *(row.values() for row in fresh)])
    print(f"This code is saintg {_code_version()}.")


if __name__ == "__main__":
    main(drop="--drop" in sys.argv)
