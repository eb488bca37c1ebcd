#!/usr/bin/env python3
"""Keep po/ in step with the program's messages. It needs gettext's xgettext and msgmerge.

update: write po/carom.pot, and merge it into the languages' files.
check:  fail if the template is out of date, or a translation is missing, fuzzy or unsound.
"""
import argparse
import json
import re
import subprocess
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, Iterator

sys.dont_write_bytecode = True
import po_file  # noqa: E402
from po_file import Entry  # noqa: E402

HEADER = "Project-Id-Version: Carom\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n" \
    "Content-Transfer-Encoding: 8bit\n"
ABOUT_THE_LANGUAGE = {
    po_file.NAME: "The name of your language, in itself, for the menu.",
    po_file.DIRECTION: "Do not translate this: write left-to-right or right-to-left.",
    po_file.NUMBER: "This number as a physics book in your language sets it, such as 1 234 567,89.",
}
# What a scene file has room for, as include/carom/scene.h says.
NAME_BYTES = 120
CHOICE_BYTES = 200
SCRIPT_TOKEN = re.compile(r"""//.*|/\*[\s\S]*?\*/|(\b_\(\s*)?('(?:[^'\\\n]|\\.)*'|`[^`]*`)""")
PROSE = re.compile(r"[A-Z][a-z]+( [a-z]+\b.*)?|[a-z]+( [a-z]+\b){2}.*")


def from_c(root: Path) -> list[Entry]:
    sources = sorted(path.relative_to(root).as_posix() for path in (root / "src").rglob("*.[ch]"))
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder) / "c.pot"
        keywords = [f"--keyword={word}" for word in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
        options = ["--from-code=UTF-8", "--add-comments=TRANSLATORS:", "--add-location=file", "--force-po"]
        done = subprocess.run(["xgettext", *keywords, *options, f"--output={target}", *sources], cwd=root,
                              capture_output=True, text=True)
        if done.returncode != 0 or done.stderr:
            raise po_file.PoError(done.stderr)
        entries = [entry for entry in po_file.read(target) if entry.english]
    for entry in entries:
        entry.notes = [note.removeprefix("TRANSLATORS: ").removeprefix("* ") for note in entry.notes]
        entry.flags = ["c-format"] if "%" in entry.english + entry.plural and po_file.is_format(entry) else []
    return entries


def texts_of_scene(scene: Any) -> Iterator[tuple[str, str, str]]:
    """Each with its context and a note, as src/scene/shown.c looks for them."""
    lesson = scene.get("lesson", {})
    title = scene.get("title", "")
    if "question" not in lesson:
        yield po_file.LESSON, title, f"A title. At most {NAME_BYTES} bytes."
        return
    yield po_file.LESSON, lesson["question"], f'The question of "{title}".'
    parts = [(title, f"A title. At most {NAME_BYTES} bytes."),
             (lesson.get("topic"), f"A group of lessons. At most {NAME_BYTES} bytes.")]
    parts += [(choice, f"A choice. At most {CHOICE_BYTES} bytes.") for choice in lesson.get("choices", [])]
    parts += [(lesson.get("answer"), "The answer."), (scene.get("notes"), "A question that goes further.")]
    parts += [(control.get("name"), f"A slider's short name. At most {NAME_BYTES} bytes.")
              for control in lesson.get("controls", []) if isinstance(control, dict)]
    things = [scene.get("box", {}), *scene.get("balls", []), *scene.get("walls", []), *scene.get("arcs", [])]
    for key in ("name", "material"):
        parts += [(thing.get(key), f"A body's {key}, short. At most {NAME_BYTES} bytes.") for thing in things]
    yield from ((po_file.IN_A_LESSON, text, note) for text, note in parts if text)


def from_lessons(root: Path) -> Iterator[Entry]:
    for path in sorted((root / "assets").glob("*/*.carom")):
        file = json.loads(path.read_text(encoding="utf-8"))
        for scene in (file, *(each for each in file.get("lessons", []) if isinstance(each, dict))):
            for context, text, note in texts_of_scene(scene):
                yield Entry(context, text, notes=[note], sources=[path.relative_to(root).as_posix()],
                            flags=["no-c-format"] if "%" in text else [])


class PageTexts(HTMLParser):
    """The texts that packaging/web/language.js translates in the page's own HTML."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.tag = ""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tag = tag
        self.texts += [value for name, value in attrs if name == "aria-label" and value]

    def handle_data(self, data: str) -> None:
        if data.strip() and self.tag not in ("script", "style", "template", "title"):
            self.texts.append(data.strip())


def from_page(root: Path) -> Iterator[Entry]:
    for path in sorted((root / "packaging/web").glob("*")):
        texts = []
        if path.suffix == ".html":
            texts = PageTexts(path.read_text(encoding="utf-8")).texts
        elif path.suffix == ".js":
            tokens = SCRIPT_TOKEN.finditer(path.read_text(encoding="utf-8"))
            texts = [token[2][1:-1].replace("\\'", "'") for token in tokens if token[1]]
        for text in texts:
            yield Entry(po_file.PAGE, text, sources=[path.relative_to(root).as_posix()],
                        flags=["c-format"] if "%s" in text else [])


def unmarked_in_scripts(root: Path) -> Iterator[str]:
    for path in sorted((root / "packaging/web").glob("*.js")):
        source = path.read_text(encoding="utf-8")
        for token in SCRIPT_TOKEN.finditer(source):
            line = source.count("\n", 0, token.start())
            exempt = "not translated" in source.split("\n")[line]
            unmarked = "" if token[1] or exempt else token[2] or ""
            if " " in unmarked and PROSE.fullmatch(unmarked[1:-1]):
                yield f"{path}:{line + 1}: {token[2][:60]} is not marked for translation"


def add_notes(entries: list[Entry], path: Path) -> Iterator[str]:
    """Yields a complaint for each note whose message is gone."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line and not line.startswith("#"):
            messages, note = line.split(" :: ")
            for english in messages.split(" | "):
                found = [entry for entry in entries if entry.english == english and not entry.context]
                for entry in found:
                    entry.notes.append(note)
                if not found:
                    yield f'{path}:{number}: there is no message "{english}"'


def template(root: Path) -> list[Entry]:
    found = [Entry(po_file.LANGUAGE, text, notes=[note]) for text, note in ABOUT_THE_LANGUAGE.items()]
    found += [*from_c(root), *from_page(root), *from_lessons(root)]
    entries: dict[str, Entry] = {}
    for entry in sorted(found, key=lambda entry: entry.context not in (po_file.LANGUAGE, po_file.SYMBOL)):
        first = entries.setdefault(entry.key, entry)
        first.sources = list(dict.fromkeys(first.sources + entry.sources))
        first.notes = list(dict.fromkeys(first.notes + entry.notes))
        first.forms = ["", ""] if entry.plural else [""]
    return [Entry(forms=[HEADER]), *entries.values()]


def faults_of(catalogue: po_file.Catalogue, wanted: list[Entry]) -> Iterator[str]:
    own = {entry.key: entry for entry in catalogue.entries}
    for message in wanted:
        entry = own.get(message.key)
        if entry is None or not entry.forms or not all(entry.forms):
            fault: str | None = "is missing"
        else:
            entry.notes = message.notes
            fault = "is fuzzy" if "fuzzy" in entry.flags else catalogue.fault_of(entry)
        if fault:
            place = f"{catalogue.path}:{entry.line}" if entry else catalogue.path
            yield f"{place}: the translation of {message.english[:60]!r} {fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("codes", nargs="*", help="the languages, such as de (default: all)")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    given = parser.parse_args()
    pot = given.root / "po/carom.pot"
    paths = [pot.with_name(f"{code}.po") for code in given.codes] or sorted(pot.parent.glob("*.po"))
    entries = template(given.root)
    faults = [*add_notes(entries, pot.with_name("notes.txt")), *unmarked_in_scripts(given.root)]
    if given.action == "update":
        pot.write_text(po_file.as_text(entries), encoding="utf-8")
        for path in paths:
            subprocess.run(["msgmerge", "-q", "--no-wrap", "--previous", "-o", path, path, pot], check=True)
    else:
        if not pot.exists() or pot.read_text(encoding="utf-8") != po_file.as_text(entries):
            faults.append(f"{pot}: it is out of date; run tools/translations.py update")
        for path in paths:
            faults += faults_of(po_file.read_catalogue(path), entries[1:])
    for fault in faults:
        print(fault)
    return 1 if faults and given.action == "check" else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except po_file.PoError as error:
        sys.exit(str(error))
