"""Read and write gettext's PO files, and judge whether a translation can stand in for its message."""
import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

# The contexts of messages that are not in the C.
LANGUAGE = "language"
LESSON = "lesson"
IN_A_LESSON = "in a lesson"
PAGE = "page"
SYMBOL = "symbol"

NAME = "English"
DIRECTION = "left-to-right"
NUMBER = "1,234,567.89"

PLACEHOLDER = re.compile(
    r"%(?:(?P<place>[1-9]\d*)\$)?(?P<form>[-+#0]*\d*(?:\.\d+)?)"
    r"(?P<star>\.?\*(?:(?P<star_place>[1-9]\d*)\$)?)?(?P<type>(?:ll|[lz])?[diuxXcsfeg%])"
)
BLANK = re.compile(r"\{[\w.]+\}")
SYMBOL_BLANK = re.compile(r"\{(u|v|U|V|e|p|J|KE)\}")
PLURAL_FORMS = re.compile(r"Plural-Forms: *nplurals *= *([1-9]); *plural *=([-+*/%n\d ()<>=!&|?:]+);?$", re.M)
LINE = re.compile(r'(?:(msgctxt|msgid_plural|msgid|msgstr)(?:\[\d+\])?\s+)?(".*")')


class PoError(Exception):
    pass


@dataclass
class Entry:
    context: str = ""
    english: str = ""
    plural: str = ""
    forms: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # for the translator
    sources: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    line: int = 0

    @property
    def key(self) -> str:
        """As src/base/message.c looks it up."""
        return (self.context and self.context + "\4") + self.english + (self.plural and "\1" + self.plural)

    @property
    def is_translated(self) -> bool:
        return bool(self.forms) and all(self.forms) and "fuzzy" not in self.flags


def add_comment(entry: Entry, line: str) -> None:
    text = line[2:].strip()
    if line.startswith("#."):
        entry.notes.append(text)
    elif line.startswith("#:"):
        entry.sources += text.split()
    elif line.startswith("#,"):
        entry.flags += [flag.strip() for flag in text.split(",")]


def add_text(entry: Entry, keyword: str, text: str) -> None:
    if keyword == "msgctxt":
        entry.context += text
    elif keyword == "msgid":
        entry.english += text
    elif keyword == "msgid_plural":
        entry.plural += text
    else:
        entry.forms[-1] += text


def read(path: Path) -> list[Entry]:
    """The header is the entry whose English is empty."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise PoError(f"{path}: it must be saved as UTF-8") from None
    entries = [Entry()]
    keyword = ""
    for number, line in enumerate(map(str.strip, lines), 1):
        if entries[-1].forms and not line.startswith(('"', "msgstr")):
            entries.append(Entry())
            keyword = ""
        entry = entries[-1]
        if line.startswith("#~"):
            entry.flags.clear()  # They were those of a message that is no longer used.
        if not line or line.startswith("#"):
            add_comment(entry, line)
            continue
        found = LINE.fullmatch(line)
        try:
            if found is None or not (found[1] or keyword):
                raise ValueError
            text = json.loads(found[2], strict=False)
        except ValueError:
            raise PoError(f"{path}:{number}: this line is not in the PO format") from None
        keyword = found[1] or keyword
        entry.line = entry.line or number
        entry.forms += [""] if found[1] == "msgstr" else []
        add_text(entry, keyword, text)
    return [entry for entry in entries if entry.forms]


def as_text(entries: list[Entry]) -> str:
    blocks = []
    for entry in entries:
        texts = [("msgctxt", entry.context)] if entry.context else []
        texts.append(("msgid", entry.english))
        if entry.plural:
            texts.append(("msgid_plural", entry.plural))
        texts += [(f"msgstr[{i}]" if entry.plural else "msgstr", form) for i, form in enumerate(entry.forms)]
        lines = [f"#. {note}" for note in entry.notes] + [f"#: {source}" for source in entry.sources]
        lines += [f"#, {', '.join(entry.flags)}"] if entry.flags else []
        lines += [f"{keyword} {json.dumps(text, ensure_ascii=False)}" for keyword, text in texts]
        blocks.append("\n".join(lines) + "\n")
    return "\n".join(blocks)


def values_of(text: str) -> dict[int, str]:
    """What each value's placeholder looks like, by the value's place from 1. Raises ValueError if unclear."""
    if "%" in PLACEHOLDER.sub("", text):
        raise ValueError("has a % that is no placeholder; a per cent sign is written %%")
    values: dict[int, str] = {}
    places = [place for place in PLACEHOLDER.finditer(text) if place[0] != "%%"]
    numbered = {bool(place["place"]) for place in places}
    numbered |= {bool(place["star_place"]) for place in places if place["star"]}
    if len(numbered) > 1:
        raise ValueError("numbers only some of its placeholders")
    for place in places:
        uses = [(place["star_place"], "d")] if place["star"] else []
        star = (place["star"] or "").rstrip("0123456789$")
        uses.append((place["place"], place["form"] + star + place["type"]))
        for number, look in uses:
            if values.setdefault(int(number or len(values) + 1), look) != look:
                raise ValueError("uses one value in two ways")
    return values


def is_format(entry: Entry) -> bool:
    """Whether printf's rules may be applied to it. They are not to a text such as "up to 25%"."""
    return entry.context not in (LESSON, IN_A_LESSON) and "%" not in PLACEHOLDER.sub("", entry.english)


def number_marks(sample: str) -> tuple[str, str] | None:
    """The marks for thousands and for decimals, in a translation of NUMBER."""
    found = re.fullmatch(r"1([,.'’ \u00a0\u2009\u202f]?)234(?:\1)567([.,])89", sample)
    return (found[1].replace(" ", "\u00a0"), found[2]) if found and found[1] != found[2] else None


def form_fault(entry: Entry, form: str) -> str | None:
    if entry.context == LANGUAGE and entry.english == DIRECTION and form not in (DIRECTION, "right-to-left"):
        return 'must be "left-to-right" or "right-to-left"'
    if entry.context == LANGUAGE and entry.english == NUMBER and number_marks(form) is None:
        return "must be the same digits, in threes, with a point or a comma before the 89"
    if entry.context == SYMBOL and (len(form.encode()) > 6 or re.search("[%{ ]", form)):
        return "must be one symbol, of up to 6 bytes"
    if set(BLANK.findall(SYMBOL_BLANK.sub("", form))) != set(BLANK.findall(entry.english)):
        return "must have the same {blanks} as the English"
    if entry.english.endswith("\n") != form.endswith("\n"):
        return "must end with a line break if the English does, and only then"
    for note in entry.notes:
        limit = re.search(r"At most (\d+) bytes", note)
        if limit and len(form.encode()) > int(limit[1]):
            return f"has {len(form.encode())} bytes, and there is room for {limit[1]}"
    if not is_format(entry):
        return None
    if "%" in form and "%" not in entry.english + entry.plural:
        return "has a %, and the English has none"
    wanted = values_of(entry.plural or entry.english)
    try:
        given = values_of(form)
    except ValueError as error:
        return str(error)
    # A plural form may say its count in words.
    counts = [place for place, look in wanted.items() if look[-1] in "du"]
    counts = counts or [place for place, look in wanted.items() if look[-1] == "s"]
    lacks_count = entry.plural and any({place: wanted[place], **given} == wanted for place in counts)
    if given != wanted and not lacks_count:
        return "must have the same placeholders as the English; to reorder them write %2$s and %1$s"
    return None


@dataclass
class Catalogue:
    path: Path
    entries: list[Entry]
    form_count: int
    plural_rule: str  # in C

    @property
    def code(self) -> str:
        return self.path.stem.replace("_", "-")

    def fault_of(self, entry: Entry) -> str | None:
        """Why a translation cannot be used."""
        if len(entry.forms) != (self.form_count if entry.plural else 1):
            return f"has {len(entry.forms)} forms, and the language has {self.form_count}"
        return next(filter(None, (form_fault(entry, form) for form in entry.forms)), None)

    def usable(self) -> list[Entry]:
        """The sound translations, with the language's own symbols in place of {u}, {e} and the like."""
        sound = [entry for entry in self.entries if entry.is_translated and self.fault_of(entry) is None]
        symbols = {entry.english: entry.forms[0] for entry in sound if entry.context == SYMBOL}

        def filled(form: str) -> str:
            form = SYMBOL_BLANK.sub(lambda blank: symbols.get(blank[1], blank[1]), form)
            return re.sub("′([₀-₉]+)", r"\1′", form)  # as in src/report/symbols.c

        return [replace(entry, forms=list(map(filled, entry.forms))) for entry in sound]


def read_catalogue(path: Path) -> Catalogue:
    if not re.fullmatch(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8})?", path.stem):
        raise PoError(f"{path}: its name must be the language's code, such as it.po or pt_BR.po")
    entries = read(path)
    header = "".join(entry.forms[0] for entry in entries if not entry.english)
    rule = PLURAL_FORMS.search(header)
    if rule is None:
        raise PoError(f"{path}: its header needs Plural-Forms; in Poedit see Translation, Properties")
    return Catalogue(path, [entry for entry in entries if entry.english], int(rule[1]), rule[2].strip())


def read_folder(folder: Path) -> list[Catalogue]:
    return [read_catalogue(path) for path in sorted(folder.glob("*.po"))]
