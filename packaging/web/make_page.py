#!/usr/bin/env python3
"""make_page.py TARGET TEMPLATE ICON NOTICES PROGRAM SCRIPT...: put everything into one HTML file.

PROGRAM is Emscripten's script, with its .wasm file beside it.
"""
import base64
import hashlib
import html
import re
import sys
import zlib
from pathlib import Path

MOST_BYTES = 6_000_000


def main() -> None:
    target, template, icon, notices, *scripts = map(Path, sys.argv[1:])
    module = base64.b64encode(zlib.compress(scripts[0].with_suffix(".wasm").read_bytes(), 9)).decode()
    sources = [f"const PACKED_MODULE = '{module}';", *(path.read_text(encoding="utf-8") for path in scripts)]
    script = "\n(() => {\n" + "\n".join(sources) + "})();\n"
    if re.search("</script|<!--", script, re.IGNORECASE):
        sys.exit("A script holds text that would end it early in HTML.")
    parts = {
        "script": script,
        # The page's policy lets no other script run, and nothing be fetched.
        "script_hash": "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "icon": base64.b64encode(icon.read_bytes()).decode(),
        "notices": html.escape(notices.read_text(encoding="utf-8")),
    }
    page = re.sub(r"@(\w+)@", lambda found: parts[found[1]], template.read_text(encoding="utf-8")).encode()
    if len(page) >= MOST_BYTES:
        sys.exit(f"The page has {len(page):,} bytes, and must stay under {MOST_BYTES:,}.")
    target.write_bytes(page)


if __name__ == "__main__":
    main()
