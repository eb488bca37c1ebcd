#!/usr/bin/env python3
"""Time carom sweep on two carts, and print a table. The argument is the program."""
import os
import re
import subprocess
import sys
import time
from pathlib import Path


def peak_kibibytes(process: int) -> int:
    """0 once it has ended. The peak that wait4 gives would count Python's own memory."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text(encoding="utf-8"))
    return int(found[1]) if found else 0


def print_row(program: str, runs: int, end: list[str], threads: int) -> None:
    words = [program, "sweep", "track", "--random", "restitution=0:1", "--runs", str(runs), *end,
             "--measure", "energy.heat", "--threads", str(threads)]
    start, before, peak = time.monotonic(), os.times(), 0
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as sweep:
        while sweep.poll() is None:
            peak = peak_kibibytes(sweep.pid) or peak
            time.sleep(0.01)
    if sweep.returncode != 0:
        sys.exit("carom sweep failed")
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"| {runs} | `{' '.join(end)}` | {threads} | {time.monotonic() - start:.2f} | {cpu:.2f} "
          f"| {peak / 1024:.1f} |", flush=True)


def main() -> None:
    print("| Runs | End | Threads | Seconds | Seconds of CPU | Peak MiB |\n|--:|---|--:|--:|--:|--:|")
    for runs, end in (10_000, ["--until", "collision"]), (100_000, ["--time", "0"]):
        for threads in sorted({1, len(os.sched_getaffinity(0))}):
            print_row(sys.argv[1], runs, end, threads)


if __name__ == "__main__":
    main()
