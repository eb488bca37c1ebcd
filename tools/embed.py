#!/usr/bin/env python3
"""Turn a file into C source, so that the program carries its own assets.

For "Inter-Bold.otf" the source defines `asset_inter_bold_otf`, an array of the
bytes with a zero after them, and `asset_inter_bold_otf_size`, their count.
"""
import re
import sys
from pathlib import Path

BYTES_A_LINE = 24


def as_c(name: str, content: bytes) -> str:
    symbol = "asset_" + re.sub(r"[^a-z0-9]", "_", name.lower())
    ended = content + b"\0"
    rows = (
        ",".join(map(str, ended[start:start + BYTES_A_LINE]))
        for start in range(0, len(ended), BYTES_A_LINE)
    )
    body = ",\n".join(rows)
    return (
        "#include <stddef.h>\n"
        f"const unsigned char {symbol}[] = {{\n{body}}};\n"
        f"const size_t {symbol}_size = {len(content)};\n"
    )


def main() -> None:
    source, target = map(Path, sys.argv[1:])
    target.write_text(as_c(source.name, source.read_bytes()), encoding="ascii")


if __name__ == "__main__":
    main()
