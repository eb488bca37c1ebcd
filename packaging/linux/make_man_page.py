#!/usr/bin/env python3
"""Write the man page from what the program prints for --help, so that the two cannot differ."""
import os
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path

ENDING = r""".SH EXIT STATUS
0 when done, 1 for bad data or a failed write, and 2 for bad usage.
Results go to standard output, and messages to standard error.
.SH SEE ALSO
The manual is in
.IR {docs} .
"""


def ask(program: str, *words: str) -> str:
    return subprocess.run([program, *words], check=True, capture_output=True, encoding="utf-8").stdout


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace('"', r"\(dq")
    text = "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in text)
    return r"\&" + text if text.startswith(".") else text


def prose(text: str) -> list[str]:
    return [escaped(line) for line in textwrap.wrap(text, 70, break_on_hyphens=False, break_long_words=False)]


def parts_of(help_text: str) -> dict[str, list[str]]:
    """Each paragraph's lines, under its first."""
    return {lines[0]: lines[1:] for lines in map(str.splitlines, help_text.strip().split("\n\n"))}


def describe(help_text: str, shared: set[str]) -> list[str]:
    """A command's options and examples, and whatever else its help says that is not `shared`."""
    page = []
    for heading, lines in parts_of(help_text).items():
        if heading == "Options:":
            for line in lines:
                found = re.fullmatch(r" +(--\S+) +(?:([A-Z][A-Z0-9]*(?![a-z])\S*) +)?(.*)", line)
                if found:
                    page += [".TP", rf"\fB{escaped(found[1])}\fR \fI{escaped(found[2] or '')}\fR"]
                page += prose(found[3] if found else line.strip())
        elif heading == "Examples:":
            page += [".PP", heading, ".PP", ".EX", *map(escaped, lines), ".EE"]
        elif heading != "Usage:" and heading not in shared:
            page += [".PP", *prose(" ".join(" ".join([heading, *lines]).split()))]
    return page


def main() -> None:
    program, docs, target = sys.argv[1:]
    general = ask(program, "--help")
    parts = parts_of(general)
    usages = re.findall(r"^  (carom.*?)\s{2,}(\S.*)", "\n".join(parts["Usage:"]), re.MULTILINE)
    day = time.strftime("%Y-%m-%d", time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))))
    page = [f'.TH CAROM 1 {day} "{ask(program, "--version").strip()}"', ".SH NAME",
            r"carom \- a sandbox of colliding balls for physics classrooms", ".SH SYNOPSIS", ".nf",
            *(escaped(usage) for usage, _ in usages), ".fi", ".SH COMMANDS"]
    for usage, summary in usages:
        name = re.findall(r"^carom ([a-z]+)", usage)
        page += [f".SS {escaped(usage)}", *prose(summary + ".")]
        page += describe(ask(program, *name, "--help"), set(parts) if name else {general.splitlines()[0]})
    Path(target).write_text("\n".join(page) + "\n" + ENDING.format(docs=escaped(docs)), encoding="ascii")


if __name__ == "__main__":
    main()
