#!/usr/bin/env python3
"""Print "N passed, N failed" for the logs named: Meson's testlog.json, or a script's "ok" and "not ok" lines.

A test counts once, however many builds run it, and has passed only if it failed in none. A test program's
cases are tests. So is a program that names no cases, or that fails outside them.
"""
import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

Outcome = tuple[str, str]  # a test's name, and one of RANKS
RANKS = ["skipped", "passed", "failed"]  # the last of these that any run gives is the test's


def read_output(program: str, result: str, output: str) -> Iterator[Outcome]:
    started = re.findall(r"^(?:\[ RUN +\]|(?:not )?ok \d* ?-) (.+)", output, re.MULTILINE)
    passed = set(re.findall(r"(?:\[ +OK \]|^ok \d* ?-) (.+)", output, re.MULTILINE))
    unfinished = "skipped" if result == "OK" else "failed"
    for case in started:
        yield f"{program}: {case}", "passed" if case in passed else unfinished
    if not started or (result != "OK" and passed.issuperset(started)):
        yield program, {"OK": "passed", "SKIP": "skipped"}.get(result, "failed")


def read_log(log: Path) -> Iterator[Outcome]:
    text = log.read_text(encoding="utf-8") if log.exists() else ""
    if not text:
        yield str(log), "failed"  # It did not build.
    elif log.suffix != ".json":
        yield from read_output(log.name, "FAIL" if "not ok" in text else "OK", text)
    else:
        for test in map(json.loads, text.splitlines()):
            yield from read_output(test["name"], test["result"], test.get("stdout") or "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path)
    outcomes: dict[str, str] = {}
    for log in parser.parse_args().logs:
        for name, outcome in read_log(log):
            outcomes[name] = max(outcome, outcomes.get(name, outcome), key=RANKS.index)
    total = Counter(outcomes.values())
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")


if __name__ == "__main__":
    main()
