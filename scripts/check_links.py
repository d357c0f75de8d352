"""Fail if a page of the built site links to a file or an anchor of the site that is not there."""

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    """The links and the anchors of one page."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links: list[str] = []
        self.anchors = {""}
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value for name, value in attrs if name in ("href", "src") and value]
        self.anchors |= {value for name, value in attrs if name == "id" and value}


def main(site: Path) -> int:
    pages, broken = {path: Page(path) for path in site.rglob("*.html")}, 0
    for path, page in pages.items():
        for link in map(urlsplit, page.links):
            if link.scheme or link.netloc:
                continue
            start = site if link.path.startswith("/") else path.parent
            target = (start / unquote(link.path).lstrip("/")).resolve() if link.path else path
            if not target.exists() or target in pages and unquote(link.fragment) not in pages[target].anchors:
                print(f"{path.relative_to(site)}: {link.geturl()}")
                broken += 1
    print(f"{len(pages)} pages, {broken} broken links")
    return int(broken > 0 or not pages)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
