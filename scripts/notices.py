"""The licences of the crates, and of the fonts, that a build holds."""

from __future__ import annotations

import json
import subprocess
from collections import defaultdict
from pathlib import Path

from toolchain import ROOT

HEADING = """Sokoban is built with the crates below. The typeface Inter, by the Inter Project Authors, comes
with the crate damascene-fonts-inter. Each licence's text follows the crates that have it.
"""
NOTO = "The typefaces Noto Sans SC and Noto Sans JP (OFL-1.1), by Adobe and Google"
RULE = "\n" + "=" * 78 + "\n"


def notices(target: str) -> str:
    listing = ["tree", "--locked", "--target", target, "--edges=normal,no-proc-macro", "--prefix=none"]
    used = {tuple(line.split()[:2]) for line in _cargo(*listing).splitlines()}
    metadata = json.loads(_cargo("metadata", "--locked", "--format-version=1", "--filter-platform", target))
    crates_by_text: dict[str, list[str]] = defaultdict(list)
    for crate in metadata["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in used:
            continue
        line = f"{crate['name']} {crate['version']} ({crate['license'] or 'see below'})"
        authors = ", ".join(author.partition(" <")[0] for author in crate["authors"])
        for text in _texts(Path(crate["manifest_path"]).parent) or ["The crate names its licence, and has no copy."]:
            crates_by_text[text].append(f"{line}, by {authors}" if authors else line)
    crates_by_text[(ROOT / "assets/fonts/OFL.txt").read_text(encoding="utf-8").strip()].append(NOTO)
    return HEADING + "".join(RULE + "\n".join(crates) + f"\n\n{text}\n" for text, crates in crates_by_text.items())


def _texts(folder: Path) -> list[str]:
    names = ("licen", "copying", "copyright", "notice", "ofl", "unlicense")
    files = sorted([*folder.glob("*"), *folder.glob("fonts/*")])
    found = (file for file in files if file.is_file() and any(name in file.name.lower() for name in names))
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in found]


def _cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments], cwd=ROOT, encoding="utf-8")
