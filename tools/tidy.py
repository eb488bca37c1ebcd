#!/usr/bin/env python3
"""Runs clang-tidy on the files that standard input names, but for those that have passed as they are now.

Usage: tidy.py CACHE_FOLDER BUILD_FOLDER [CLANG_TIDY_OPTION...]

A pass is an empty file in the cache. Its name is a hash of all that the verdict depends on: clang-tidy's
version and settings, the compiler's options, and the text of the file and of every header that it includes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Command = tuple[Path, list[str]]  # the folder that it runs in, and its words


def output_of(command: list[str], folder: Path) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


def read_commands(build: Path) -> dict[Path, list[Command]]:
    """Each source's compiler commands, without the options that name their outputs."""
    commands: dict[Path, list[Command]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        source = Path(entry["directory"], entry["file"]).resolve()
        options = words[: words.index("-MD")]
        commands.setdefault(source, []).append((Path(entry["directory"]), [*options, entry["file"]]))
    return commands


def fingerprint(source: Path, commands: list[Command], settings: str) -> str:
    digest = hashlib.sha256(settings.encode())
    for config in (folder / ".clang-tidy" for folder in source.parents):
        digest.update(config.read_bytes() if config.exists() else b"")
    for folder, command in commands:
        digest.update(shlex.join(command).replace(str(ROOT), "").encode())
        rule = output_of([*command, "-M"], folder)
        for included in [str(source), *shlex.split(rule.replace("\\\n", ""))[1:]]:
            digest.update(Path(folder, included).read_bytes())
    return digest.hexdigest()


def main() -> int:
    cache, build, options = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]
    cache.mkdir(parents=True, exist_ok=True)
    commands = read_commands(build)
    settings = output_of(["clang-tidy", "--version"], ROOT) + shlex.join(options)

    def passes(name: str) -> bool:
        source = Path(name).resolve()
        # clang-tidy guesses the options of a file that this build leaves out, so its headers are unknown.
        mark = cache / fingerprint(source, commands[source], settings) if source in commands else None
        if mark and mark.exists():
            return True
        passed = subprocess.run(["clang-tidy", "-p", build, *options, name], check=False).returncode == 0
        if passed and mark:
            mark.touch()
        return passed

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(passes, sys.stdin.read().splitlines()))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
