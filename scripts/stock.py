"""Make the stock of model-written calibration text that ships with saintg.

    python scripts/stock.py prompt PART    print what to ask a large language model for one part
    python scripts/stock.py pack FOLDER    turn its answers, saved as FOLDER/PART*.txt, into the stock

A small model cannot write these parts, so the script leaves the writing to the best one that you have.
"""

import json
import random
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

STOCK = Path(__file__).resolve().parent.parent / "saintg/calibration/stock.jsonl"
SEPARATOR = "====="
TURN_MARK = re.compile(r"^@@(system|user|assistant)\n", re.MULTILINE)

# Plays, verse and legal text are left out, so that benchmarks can judge on kinds that calibration does not cover.
RULES = f"""Write about 120,000 characters of new text, as some 50 separate documents.
Most should have 1,000 to 3,000 characters, and five should have 5,000 to 8,000.
Between two documents put a line that holds only {SEPARATOR}. Add no titles, numbers or comments of your own.
Make them as unlike each other as you can, in subject, vocabulary, tone, layout and the writer's skill, so that
together they resemble what is found on the web. Begin each in a different way.
Write everything afresh: quote no existing work, data set or test. Name no living person, and give no real address.
Write no plays, no verse, and no licences, contracts or other legal text."""

CHAT_RULES = """Each document is a conversation. Start each turn with a line that holds only @@user or @@assistant,
in alternation, ending with the assistant's. A fifth of them begin with a turn under @@system."""


@dataclass(frozen=True)
class Part:
    kind: str
    subjects: str


PARTS = {
    "help": Part(
        "chat",
        "People ask an assistant for advice, facts, explanations, rewriting, summaries of a text that they paste, "
        "plans, role play and stories. Some write carelessly, and some correct the assistant.",
    ),
    "work": Part(
        "chat",
        "People ask an assistant to write and debug code, reason step by step, extract JSON, call tools, classify, "
        "translate, and answer questions on science and medicine. A fifth are in languages other than English.",
    ),
    "facts": Part(
        "prose",
        "Encyclopedia entries, biographies, history, geography, sport, music and film, news reports, textbook "
        "pages and research papers from all sciences, dense with names, dates and numbers.",
    ),
    "voices": Part(
        "prose",
        "Fiction of many genres and periods, with dialogue; essays, old letters, sermons, speeches, interviews, blogs, "
        "forum threads, reviews, emails, recipes, advertisements, manuals, and official and financial notices.",
    ),
    "programs": Part(
        "code",
        "Source files and parts of them, with comments, docstrings and tests: a third in Python, the rest in C, C++, "
        "JavaScript, TypeScript, Java, Go, Rust, C#, PHP, Ruby, SQL, shell, HTML and CSS; also diffs and API manuals.",
    ),
    "mathematics": Part(
        "mathematics",
        "Word problems with worked answers, arithmetic, algebra, calculus, proofs, statistics, logic puzzles, physics "
        "and chemistry, from primary school to research; half in LaTeX, half in plain text.",
    ),
    "tables": Part(
        "tables",
        "CSV, TSV, Markdown and HTML tables, JSON, YAML, TOML, XML, logs, terminal sessions, build files, timetables, "
        "results, price lists, bibliographies, indexes, glossaries and nested lists.",
    ),
    "languages": Part(
        "languages",
        "Articles, news, stories, forum posts and instructions, none in English: four documents each in Chinese, "
        "Spanish, French, German, Russian, Japanese and Portuguese, and one or two each in Italian, Korean, Arabic, "
        "Hindi, Polish, Dutch, Turkish, Vietnamese, Indonesian, Ukrainian, Swedish, Persian, Thai and Greek.",
    ),
}


def prompt(name: str) -> str:
    part = PARTS[name]
    chat_rules = [CHAT_RULES] if part.kind == "chat" else []
    return "\n\n".join([RULES, part.subjects, *chat_rules])


def as_record(kind: str, document: str) -> dict[str, Any]:
    if kind != "chat":
        return {"kind": kind, "text": document}
    _before_first_turn, *pieces = TURN_MARK.split(document)
    turns = zip(pieces[::2], pieces[1::2])
    return {"kind": kind, "messages": [{"role": role, "content": content.strip()} for role, content in turns]}


def read_part(folder: Path, name: str) -> list[dict[str, Any]]:
    documents = []
    for answer in sorted(folder.glob(f"{name}*.txt")):
        documents += re.split(f"^{SEPARATOR}$", answer.read_text("utf-8"), flags=re.MULTILINE)
    return [as_record(PARTS[name].kind, document.strip("\n")) for document in documents if document.strip()]


def pack(folder: Path) -> None:
    records = [record for name in PARTS for record in read_part(folder, name)]
    random.Random(0).shuffle(records)
    STOCK.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), "utf-8")
    print(f"{len(records)} documents in {STOCK.name}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["prompt", name] if name in PARTS:
            print(prompt(name))
        case ["pack", folder]:
            pack(Path(folder))
        case _:
            sys.exit(f"{__doc__}\nThe parts are: {', '.join(PARTS)}.")
