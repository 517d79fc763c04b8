"""Runs a program in a window of its own under Xvfb, for the other scripts."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toolchain import ROOT, target_folder

ARROWS = {"l": "Left", "u": "Up", "r": "Right", "d": "Down"}


def build_release(*targets: str) -> Path:
    """Builds, and returns the folder that holds the result."""
    subprocess.run([ROOT / "scripts/setup", "--pictures"], check=True)
    subprocess.run(["cargo", "build", "--release", "--locked", *targets], cwd=ROOT, check=True)
    return target_folder() / "release"


class Window:
    def __init__(self, process: subprocess.Popen[bytes], env: dict[str, str], began: float) -> None:
        self.process, self.env, self.id = process, env, ""
        while not self._has_picture():
            if process.poll() is not None or time.monotonic() - began > 60:
                raise RuntimeError("the program showed no picture")
            time.sleep(0.005)
        self.seconds_to_picture = time.monotonic() - began
        self._run("xdotool", "windowfocus", "--sync", self.id)

    def _run(self, *command: str) -> bytes:
        return subprocess.run(command, env=self.env, capture_output=True).stdout

    def _has_picture(self) -> bool:
        self.id = self.id or self._run("xdotool", "search", "--onlyvisible", "--name", ".").decode().strip()
        pixels = memoryview(self.grab()[-3_000_000:] if self.id else b"").cast("I")
        return len(set(pixels[::97])) > 8

    def grab(self) -> bytes:
        """The window as an XWD picture."""
        return self._run("xwd", "-silent", "-id", self.id)

    def keys(self, *names: str, apart_ms: int = 60) -> None:
        self._run("xdotool", "key", "--delay", str(apart_ms), *names)

    def moves(self, lurd: str, apart_ms: int = 20) -> None:
        self.keys(*(ARROWS[letter] for letter in lurd.lower()), apart_ms=apart_ms)

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_mib(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextmanager
def window(*command: str | Path) -> Iterator[Window]:
    """Each window gets a display and an empty home folder of its own."""
    arguments = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"]
    quiet = subprocess.DEVNULL
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=quiet) as server:
        assert server.stdout is not None
        env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
        env |= {"DISPLAY": ":" + server.stdout.readline().decode().strip(), "HOME": home}
        began = time.monotonic()
        process = subprocess.Popen(command, env=env, stderr=quiet)
        try:
            yield Window(process, env, began)
        finally:
            process.kill()
            process.wait()
            server.terminate()
