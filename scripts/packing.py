"""Makes the site's largest files small: the modules, the typeface and the first theme."""

from __future__ import annotations

import json
import lzma
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

from ordering import named_by_likeness
from toolchain import ROOT, WASM, fonttools, npm_packages

# The decoder holds the whole dictionary. The other two suit WebAssembly, whose bytes are not aligned.
XZ = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 16 << 20, "pb": 0, "lc": 4}
# The weights and the feature of src/game/ui/widgets/text.rs.
AXES = ["opsz=14", "wght=450:740"]
FEATURES = "tnum"
# Latin, Greek and Cyrillic, with punctuation and symbols.
LETTERS = "0-52F,1E00-23FF,2500-2BFF,FB00-FFFD"
PNG_SIGNATURE_LENGTH = 8


def pack(file: Path, packed: Path) -> None:
    packed.write_bytes(lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32, filters=[XZ]))
    file.unlink()


def loosen_picture(picture: Path) -> None:
    """Takes out the PNG's own compression, which looks back only five rows. xz then packs it far better."""
    data, at = picture.read_bytes(), PNG_SIGNATURE_LENGTH
    chunks: dict[bytes, bytes] = {}
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        chunks[kind] = chunks.get(kind, b"") + data[at + 8 : at + 8 + length]
        at += length + 12
    chunks[b"IDAT"] = zlib.compress(zlib.decompress(chunks[b"IDAT"]), level=0)
    written = (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
    picture.write_bytes(data[:PNG_SIGNATURE_LENGTH] + b"".join(written))


def tidy_module(module: Path) -> None:
    """Only the passes that make it pack better. `-Oz` packs worse."""
    wasm_opt: list[str | Path] = ["node", npm_packages() / "binaryen/bin/wasm-opt", module, "-o", module]
    passes = ["--duplicate-function-elimination", "--remove-unused-module-elements", "--reorder-locals"]
    subprocess.run([*wasm_opt, *passes, "--debuginfo"], check=True)
    module.write_bytes(named_by_likeness(module.read_bytes()))
    subprocess.run([*wasm_opt, "--reorder-functions-by-name", "--strip-debug"], check=True)


def cut_typeface(cut: Path) -> None:
    asked = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", WASM]
    metadata = json.loads(subprocess.check_output(asked, cwd=ROOT))
    crate = next(crate for crate in metadata["packages"] if crate["name"] == "damascene-fonts-inter")
    whole = Path(crate["manifest_path"]).parent / "fonts/InterVariable.ttf"
    # Without a fixed date the file would differ in each build, and every update would fetch it.
    env = os.environ | {"PYTHONPATH": str(fonttools()), "SOURCE_DATE_EPOCH": "0"}
    tools = [sys.executable, "-m", "fontTools"]
    subprocess.run([*tools, "varLib.instancer", "--quiet", whole, *AXES, "-o", cut], env=env, check=True)
    kept = [f"--unicodes={LETTERS}", f"--layout-features+={FEATURES}"]
    subprocess.run([*tools, "subset", cut, *kept, f"--output-file={cut}"], env=env, check=True)
