#!/usr/bin/env python3
"""Check that the text which people read in C files is marked for translation, and is whole.

src/base/message.h has the marks. Text that is for a program, such as a format's keywords, needs a comment
with the words "not translated". That covers the line that it ends, or else the statement or function that
follows it, or the whole file if it is the first thing there. A single word in lower case looks like a key, so
it is missed unless it stands beside a marked text.
"""
import argparse
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, NamedTuple

MARKS = {"_", "N_", "C_", "NC_", "ngettext"}
PRINTFS = {"printf", "fprintf", "snprintf"}
COMPARISONS = {"strcmp", "strncmp", "strstr", "strcasecmp", "text_same_but_for_case"}
FOR_PROGRAMMERS = {"assert", "static_assert", "_Static_assert", "_Pragma", "__attribute__"}
SYMBOLS = set("Mg kg cm mm km ms px rad deg Hz KiB MiB GiB cos sin tan ux uy vx vy Carom carom".split())

STRING = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(
    rf"""(?P<comment>/\*.*?\*/|//[^\n]*)|\#\s*(?:include|pragma|error)[^\n]*|'(?:[^'\\]|\\.)+'
    |(?P<string>{STRING}(?:[\s\\]*(?:[A-Z][A-Z0-9_a-z]*(?:\(\w+\))?[\s\\]*)?{STRING})*)|\w+|[=!<>]=|\S""",
    re.DOTALL | re.VERBOSE,
)
PLACEHOLDER = re.compile(r"%[-+ #0]*[\d*]*(?:\.[\d*]+)?(?:hh|ll|[hlzjt])?[a-zA-Z%]")
WORD = re.compile(r"[(\"“]?([A-Za-z][a-z’']+(?:-[a-z]+)*)[)\"”.,:;?!…]*")
COUNT_TEST = re.compile(r"(?:[=!]=|>) ?1\)? ?\? ?$")


@dataclass
class Bracket:
    """An open bracket. For a call, `name` is the function, and `message` its marked format."""

    name: str
    argument: int = 0
    message: "Literal | None" = None


@dataclass
class Literal:
    start: int
    end: int
    source: str
    calls: list[Bracket]  # around it, the innermost last
    exempt: bool
    argument: int = 0  # of the call that it is given to
    format: "Literal | None" = None  # the marked text that came as an earlier argument of that call
    text: str = field(init=False)

    def __post_init__(self) -> None:
        self.text = "".join(part[1:-1] for part in re.findall(STRING, self.source))

    @property
    def marked(self) -> bool:
        return bool(self.calls) and self.calls[-1].name in MARKS


class Fault(NamedTuple):
    literal: Literal
    reason: str


def words_of(text: str) -> list[str]:
    plain = re.sub(r"\\[nt]", " ", PLACEHOLDER.sub("0", text)).replace("\\", "")
    matches = map(WORD.fullmatch, plain.split())
    return [match[1] for match in matches if match and match[1] not in SYMBOLS]


def is_code(text: str) -> bool:
    """Whether it is a command line, XML, or JSON with no more than single words."""
    if '\\":' in text:
        text = re.sub(r'\\"\w+\\":?|true|false', "", text)
    return bool(re.match(r" *carom[ \\]|<", text)) or not words_of(text)


def is_prose(text: str) -> bool:
    return not is_code(text) and (" " in text or text[0].isupper())


def note_call(literal: Literal) -> None:
    """Finds the call that the literal is given to, and whether a message came before it there."""
    outside = literal.calls[:-1] if literal.marked else literal.calls
    call = next((bracket for bracket in reversed(outside) if bracket.name != "("), None)
    if call is None or call.name == "{":
        return
    literal.argument = call.argument
    if call.message and call.message.argument < call.argument:
        literal.format = call.message
    elif literal.marked and PLACEHOLDER.search(literal.text):
        call.message = literal


def literals_of(source: str) -> Iterator[Literal]:
    """Each string, with those that the compiler joins to it."""
    brackets: list[Bracket] = []
    previous = ""
    exempt_depth: int | None = None
    lines = re.finditer(r"^ *[^\s/*].*/\*.*not translated.*$", source, re.MULTILINE | re.IGNORECASE)
    exempt_lines = [range(*line.span()) for line in lines]
    for token in TOKEN.finditer(source):
        text = token[0]
        if token["comment"]:
            if re.search(r"not[\s*]+translated", text, re.IGNORECASE):
                if token.start() == 0:
                    return
                if not any(token.start() in line for line in exempt_lines):
                    exempt_depth = len(brackets)
            continue
        if token["string"]:
            exempt = exempt_depth is not None or any(token.end() - 1 in line for line in exempt_lines)
            literal = Literal(token.start(), token.end(), text, brackets.copy(), exempt)
            note_call(literal)
            yield literal
        elif text in "({":
            is_call = text == "(" and previous.isidentifier() and previous not in ("if", "return")
            brackets.append(Bracket(previous if is_call else text))
        elif text in ")}" and brackets:
            brackets.pop()
        elif text == "," and brackets:
            brackets[-1].argument += 1
        if exempt_depth is not None and text in ";}" and len(brackets) <= exempt_depth:
            exempt_depth = None
        previous = text


def is_glued(literal: Literal) -> bool:
    """Whether it is words that go into a message, other than after a colon, where they stand alone."""
    if literal.format is None or not (literal.marked or words_of(literal.text)):
        return False
    text = literal.format.text
    places = [place for place in PLACEHOLDER.finditer(text) for _ in range(1 + place[0].count("*"))]
    places = [place for place in places if place[0] != "%%"]
    index = literal.argument - literal.format.argument - 1
    return index < len(places) and not (literal.marked and text[: places[index].start()].endswith(": "))


def fault_of(literal: Literal) -> str | None:
    text = literal.text
    if literal.exempt or any(call.name in FOR_PROGRAMMERS for call in literal.calls):
        return None
    if is_glued(literal):
        return "goes into another message: write each sentence whole"
    if not literal.marked:
        return "is not marked for translation" if is_prose(text) else None
    if any(call.name in COMPARISONS for call in literal.calls):
        return "is compared, which fails once it is translated"
    if len(literal.calls) > 1 and literal.calls[-2].name in PRINTFS and PLACEHOLDER.search(text):
        return "goes to printf, which cannot fill in a translation: use text_format or text_print"
    if re.search(r"\b[A-Z]", re.sub(STRING, " ", literal.source)):
        return "holds a macro, which xgettext cannot read: use a placeholder"
    if not text or re.match(r"[,;:.]? (?! )", text) or text.endswith(" "):
        return "is a piece of a sentence"
    if re.search(r"[a-z]{3}%s|[a-z]\(s\)", re.sub(r"\\[nt]", " ", text)):
        return "builds a word from pieces: use ngettext"
    return None


def choice_fault(source: str, one: Literal, other: Literal) -> str | None:
    """What is wrong with `test ? one : other`, if that is how the two stand."""
    if one.exempt or not re.fullmatch(r"\)?\s*:\s*(N?_\()?", source[one.end:other.start]):
        return None
    test = " ".join(source[max(0, one.start - 80):one.start].split()).removesuffix("_(")
    singular, plural = (set(re.findall(r"[a-z]+", each.text)) or {""} for each in (one, other))
    differ = any(a + end == b or b + end == a for a in singular for b in plural for end in ("s", "es"))
    if (differ or {"is", "are"} <= singular ^ plural) and COUNT_TEST.search(test):
        return "is a plural made by hand: use ngettext"
    if one.marked != other.marked and words_of((other if one.marked else one).text):
        return "has an alternative, and only one of the two is marked"
    return None


def faults_of(source: str) -> Iterator[Fault]:
    literals = list(literals_of(source))
    for literal, following in zip(literals, [*literals[1:], None]):
        reason = (following and choice_fault(source, literal, following)) or fault_of(literal)
        if reason:
            yield Fault(literal, reason)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="C files, or folders of them")
    count = 0
    for path in parser.parse_args().paths:
        for file in sorted(path.rglob("*.[ch]")) if path.is_dir() else [path]:
            source = file.read_text(encoding="utf-8")
            for literal, reason in faults_of(source):
                line = source.count("\n", 0, literal.start) + 1
                print(f'{file}:{line}: "{literal.text[:60]}" {reason}')
                count += 1
    return 1 if count else 0


if __name__ == "__main__":
    sys.exit(main())
