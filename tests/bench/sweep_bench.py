#!/usr/bin/env python3
"""Time carom sweep on two carts, and print a table. The argument is the program."""
import os
import subprocess
import sys
import time


def print_row(program: str, runs: int, end: list[str], threads: int) -> None:
    words = [program, "sweep", "track", "--random", "restitution=0:1", "--runs", str(runs), *end,
             "--measure", "energy.heat", "--threads", str(threads)]
    start = time.monotonic()
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as sweep:
        _, status, used = os.wait4(sweep.pid, 0)
    if status != 0:
        sys.exit("carom sweep failed")
    print(f"| {runs} | `{' '.join(end)}` | {threads} | {time.monotonic() - start:.2f} "
          f"| {used.ru_utime + used.ru_stime:.2f} | {used.ru_maxrss / 1024:.1f} |", flush=True)


def main() -> None:
    print("| Runs | End | Threads | Seconds | Seconds of CPU | Peak MiB |\n|--:|---|--:|--:|--:|--:|")
    for runs, end in (10_000, ["--until", "collision"]), (100_000, ["--time", "0"]):
        for threads in sorted({1, len(os.sched_getaffinity(0))}):
            print_row(sys.argv[1], runs, end, threads)


if __name__ == "__main__":
    main()
