"""Finds or installs what building for another target needs."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sokoban-tools"
WASM = "wasm32-unknown-unknown"
# The first release for which conda-forge has the other targets.
CONDA_RUST = "1.96"
FONTTOOLS = "4.60.1"


def target_folder() -> Path:
    metadata = subprocess.check_output(["cargo", "metadata", "--no-deps", "--format-version=1"], cwd=ROOT)
    return Path(json.loads(metadata)["target_directory"])


def cross_environment(target: str) -> dict[str, str]:
    """The environment in which Cargo can build for that target."""
    # Its own folder, since it may be another compiler's, and so that it can run beside a native build.
    env = os.environ | {"CARGO_TARGET_DIR": str(target_folder() / "cross")}
    conda = TOOLS / "rust"
    with_conda = env | {"PATH": f"{conda / 'bin'}{os.pathsep}{env['PATH']}"}
    if _has_target(target, with_conda):
        return with_conda
    if _has_target(target, env) or _succeeds("rustup", "target", "add", target):
        return env
    verb = "install" if conda.exists() else "create"
    packages = [f"rust={CONDA_RUST}", f"rust-std-{target}={CONDA_RUST}"]
    if _succeeds("micromamba", verb, "--yes", "--quiet", "--prefix", str(conda), "-c", "conda-forge", *packages):
        return with_conda
    sys.exit(f"Rust's library for {target} is needed. Run `rustup target add {target}`, or install micromamba.")


def locked_version(crate: str) -> str:
    found = re.search(rf'name = "{crate}"\nversion = "(.+)"', (ROOT / "Cargo.lock").read_text())
    assert found is not None
    return found[1]


def wasm_bindgen() -> Path:
    """The program must have the very version of the crate."""
    version = locked_version("wasm-bindgen")
    folder = TOOLS / f"wasm-bindgen-{version}"
    if not (folder / "bin").exists():
        quickly = ["--debug", "--config", "profile.dev.opt-level=1", "--config", "profile.dev.debug=false"]
        command = ["cargo", "install", "wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen"]
        # The project's own folder may be locked by a long build.
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run([*command, "--root", str(folder), "--target-dir", scratch, *quickly], check=True)
    return folder / "bin/wasm-bindgen"


def npm_packages() -> Path:
    folder = ROOT / "node_modules"
    installed = folder / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        subprocess.run([shutil.which("npm") or "npm", "ci", "--silent"], cwd=ROOT, check=True)
    return folder


def fonttools() -> Path:
    """As a wheel in a folder of its own, because not every Python can make a virtual environment."""
    folder = TOOLS / f"fonttools-{FONTTOOLS}"
    if not (folder / "fontTools").exists():
        install = ["install", "--quiet", "--target", str(folder), f"fonttools=={FONTTOOLS}"]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder


def _has_target(target: str, env: dict[str, str]) -> bool:
    asked = ["rustc", "--print", "target-libdir", "--target", target]
    return Path(subprocess.check_output(asked, env=env, text=True).strip()).is_dir()


def _succeeds(*command: str) -> bool:
    return shutil.which(command[0]) is not None and subprocess.run(command, check=False).returncode == 0
