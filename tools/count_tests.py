#!/usr/bin/env python3
"""Print "N passed, N failed" for the logs named: Meson's testlog.json, or a script's "ok" and "not ok" lines.

A test program counts once for each of its cases, and any other test once.
"""
import argparse
import json
import re
from collections import Counter
from pathlib import Path


def count(result: str, output: str) -> Counter[str]:
    if result == "SKIP":
        return Counter(skipped=1)
    started = len(re.findall(r"^(\[ RUN +\]|(not )?ok \d* ?- )", output, re.MULTILINE))
    passed = len(re.findall(r"\[ +OK \]|^ok \d* ?- ", output, re.MULTILINE))
    if result == "OK":
        return Counter(passed=passed if started else 1)
    return Counter(passed=passed, failed=max(1, started - passed))


def count_log(log: Path) -> Counter[str]:
    text = log.read_text(encoding="utf-8") if log.exists() else ""
    if not text:
        return Counter(failed=1)  # It did not build.
    if log.suffix != ".json":
        return count("FAIL" if "not ok" in text else "OK", text)
    tests = map(json.loads, text.splitlines())
    return sum((count(test["result"], test.get("stdout") or "") for test in tests), Counter())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path)
    parser.add_argument("--passed", type=int, default=0, help="passes of other checks, to add")
    parser.add_argument("--failed", type=int, default=0, help="failures of other checks, to add")
    arguments = parser.parse_args()
    total = sum(map(count_log, arguments.logs), Counter(passed=arguments.passed, failed=arguments.failed))
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")


if __name__ == "__main__":
    main()
