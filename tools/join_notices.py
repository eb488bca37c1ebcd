#!/usr/bin/env python3
"""join_notices.py TARGET FONT_LICENCE [LIBRARY_NOTICES]: write the text that `carom --notices` prints."""
import sys
from pathlib import Path


def main() -> None:
    target, *parts = map(Path, sys.argv[1:])
    opening = b"Carom includes the work of others, under these terms.\n\n======== The font Inter ========\n\n"
    target.write_bytes(opening + b"".join(part.read_bytes() for part in parts))


if __name__ == "__main__":
    main()
