#!/usr/bin/env python3
"""test_same_bits.py RUNNER CAROM SAME_BITS: compare a cross build with the build folder in $CAROM_NATIVE."""
import json
import os
import subprocess
import sys
from pathlib import Path

CHAOS = ["run", "free-play", "--time", "30", "--json", "--set", "friction=0.3", "--set", "gravity=2"]


def printed(*words: object) -> bytes:
    return subprocess.check_output([str(word) for word in words], stdin=subprocess.DEVNULL)


def main() -> None:
    runner, carom, same_bits = sys.argv[1:]
    native = Path(os.environ["CAROM_NATIVE"])
    wanted = printed(native / "carom", *CHAOS)
    nudged = printed(native / "carom", *CHAOS, "--set", "restitution=0.999999999999999")
    places = [json.loads(result)["balls"][0]["position"] for result in (wanted, nudged)]
    assert max(abs(a - b) for a, b in zip(*places)) > 0.01, "the scene must be chaotic, to show a wrong bit"
    assert printed(runner, carom, *CHAOS) == wanted, "carom run ends in other bits"
    digests = printed(runner, same_bits).replace(b"\r", b"")
    assert digests == printed(native / "tests/same_bits/same_bits"), "same_bits prints other hashes"


if __name__ == "__main__":
    main()
