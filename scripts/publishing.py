"""Lays out the site. Each file gets a hash of its contents in its name, and the page lists those names."""

from __future__ import annotations

import hashlib
import html
import json
import re
import shutil
from pathlib import Path
from urllib.parse import urljoin

from toolchain import ROOT

SITE = ROOT / "target/web"
# These keep their names from one version to the next.
AT_THE_TOP = ["index.html", "manifest.webmanifest", "service-worker.js"]
# The download begins once these are there, so the page asks for them first.
FOR_DOWNLOAD = ["download.js", "inbox.js", "page.js", "sizes.js"]
# The page does not import these.
IN_WORKERS = ["solver.js", "unpack.js", "worker.js", "xz.js"]
# How the names begin of the files that only some players need.
EXTRAS = ("assets/languages/", "assets/fonts/", "glyphs/", "glyph-index")
ENGLISH = ROOT / "src/text/en.ftl"


def languages() -> list[Path]:
    """The files of all but English."""
    return sorted((ROOT / "assets/languages").glob("*.ftl"))


def page_messages(file: Path) -> dict[str, str]:
    """What the page says by itself. A test keeps these to plain lines, so they need no parser."""
    return dict(re.findall(r"^(page-[\w-]+) = (.+)$", file.read_text(encoding="utf-8"), re.MULTILINE))


def publish(folder: Path, first: list[str], address: str) -> None:
    """`first` are the files, besides scripts, that it takes to start the game."""
    shutil.rmtree(SITE, ignore_errors=True)
    # The slices of glyphs have a list of their own, which most players never fetch.
    paths = {name: path for name, path in copy_with_hashes(folder).items() if not name.startswith("glyphs/")}
    words = {file.stem: page_messages(file) for file in [ENGLISH, *languages()]}
    scripts = sorted((name for name in paths if name.endswith(".js")), key=lambda name: name not in FOR_DOWNLOAD)
    first = [*first, "logo.svg"]
    rest = [name for name in paths if name not in [*scripts, *first] and not name.startswith(EXTRAS)]
    # The sites that show the preview fetch it by a name that they may remember.
    shutil.copy(ROOT / "web/preview.jpg", SITE)
    blanks = paths | {
        "site": html.escape(address),
        "preview": html.escape(urljoin(address, "preview.jpg")),
        "imports": json.dumps({"imports": {f"./files/{name}": f"./{path}" for name, path in paths.items()}}),
        "preloads": "".join(
            f'<link rel="modulepreload" href="{paths[name]}" />' for name in scripts if name not in IN_WORKERS
        ),
        "first": " ".join(paths[name] for name in [*scripts, *first]),
        "rest": " ".join(paths[name] for name in rest),
        "extras": " ".join(f"files/{beginning}" for beginning in EXTRAS),
        "words": json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
    }
    texts = {name: filled(ROOT / "web" / name, blanks) for name in AT_THE_TOP}
    version = digest("".join(texts.values()).encode())
    for name, text in texts.items():
        (SITE / name).write_text(text.replace("{{version}}", version), encoding="utf-8")


def copy_with_hashes(folder: Path) -> dict[str, str]:
    """Gives each file's path in the site, by its plain name."""
    paths = {}
    for file in sorted(file for file in folder.rglob("*") if file.is_file()):
        name = file.relative_to(folder)
        path = "files" / name.with_suffix(f".{digest(file.read_bytes())}{name.suffix}")
        (SITE / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, SITE / path)
        paths[name.as_posix()] = path.as_posix()
    return paths


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:10]


def filled(template: Path, blanks: dict[str, str]) -> str:
    text = template.read_text(encoding="utf-8")
    for key, words in page_messages(ENGLISH).items():
        escaped = html.escape(words) if template.suffix == ".html" else json.dumps(words)[1:-1]
        text = text.replace("{{" + key + "}}", escaped)
    for key, value in blanks.items():
        text = text.replace("{{" + key + "}}", value)
    return text
