#!/usr/bin/env python3
"""Cuts the fonts in assets/fonts/ from Noto Sans, to the Chinese and Japanese letters of the game's own words."""

from __future__ import annotations

import importlib
import json
import os
import re
import shutil
import sys
from pathlib import Path
from types import ModuleType

from publishing import digest, languages
from toolchain import ROOT, fonttools, npm_packages

FONTS = ROOT / "assets/fonts"
# As in src/game/assets/fonts.rs. Inter has the letters before it.
FIRST_LETTER = 0x2E80
# One weight has to do for all the game's three.
WEIGHT = 500
# Each package, and its file of the common letters.
CHINESE = ("noto-sans-sc", "chinese-simplified")
JAPANESE = ("noto-sans-jp", "japanese")


def main() -> None:
    FONTS.mkdir(exist_ok=True)
    names = ""
    for file in languages():
        words = re.sub(r"(?m)^#.*", "", file.read_text(encoding="utf-8"))
        names += "".join(re.findall(r"(?m)^language-name = (.*)", words))
        cut(JAPANESE if file.stem == "ja" else CHINESE, words, FONTS / f"{file.stem}.ttf")
    cut(CHINESE, names, FONTS / "names.ttf")
    shutil.copyfile(package(CHINESE[0]) / "LICENSE", FONTS / "OFL.txt")


def cut(source: tuple[str, str], words: str, target: Path) -> None:
    letters = {ord(letter) for letter in words if ord(letter) >= FIRST_LETTER}
    if not letters:
        return
    name, part = source
    font = tool("ttLib").TTFont(package(name) / f"files/{name}-{part}-{WEIGHT}-normal.woff")
    if lacking := letters - font.getBestCmap().keys():
        sys.exit(f"{name} lacks these letters for {target.name}: {''.join(map(chr, sorted(lacking)))}")
    subset = tool("subset")
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], drop_tables=["vhea", "vmtx", "BASE"]))
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.flavor = None
    font.save(target)


def add_glyphs(site: Path) -> None:
    """For a player's text: the packages' slices, with the commonest letters together, and a list of them."""
    (site / "glyphs").mkdir()
    index: dict[str, dict[str, str]] = {}
    for language, (name, _) in [("zh", CHINESE), ("ja", JAPANESE)]:
        for file in sorted(package(name).glob(f"files/{name}-[0-9]*-{WEIGHT}-normal.woff")):
            font = tool("ttLib").TTFont(file, recalcTimestamp=False)
            letters = "".join(chr(code) for code in sorted(font.getBestCmap()) if code >= FIRST_LETTER)
            if letters:
                piece = site / "glyphs" / f"{language}-{file.name.split('-')[3]}.ttf"
                font.flavor = None
                font.save(piece)
                index.setdefault(language, {})[f"{piece.stem}.{digest(piece.read_bytes())}.ttf"] = letters
    (site / "glyph-index.json").write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")


def package(name: str) -> Path:
    return npm_packages() / "@fontsource" / name


def tool(module: str) -> ModuleType:
    """fontTools is installed when it is first wanted, so it cannot be imported at the top."""
    # Without a fixed date a file would differ each time that it is made.
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    if (folder := str(fonttools())) not in sys.path:
        sys.path.insert(0, folder)
    return importlib.import_module(f"fontTools.{module}")


if __name__ == "__main__":
    main()
