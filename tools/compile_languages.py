#!/usr/bin/env python3
"""compile_languages.py FOLDER TARGET DEPFILE: turn a folder's PO files into the C of src/base/language.h.

A TARGET that ends in .js gets the web page's own messages instead.
A message that is missing, fuzzy or unsound stays in English, so a language can be tried before it is whole.
"""
import json
import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
import po_file  # noqa: E402
from po_file import Catalogue, Entry  # noqa: E402


def hash_of(key: str) -> int:
    value = 0xCBF29CE484222325
    for byte in key.encode():
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return value


def literal(text: str) -> str:
    plain = (chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in text.encode())
    return f'"{"".join(plain)}"'


def with_every_value(entry: Entry, form: str) -> str:
    """Names, without printing it, a count that a plural form leaves out. Later values need its type."""
    if not entry.plural or "$" not in form:
        return form
    given = po_file.values_of(form)
    left_out = {place: look for place, look in po_file.values_of(entry.plural).items() if place not in given}
    return form + "".join(f"%{place}$!{re.sub('[^a-z]', '', look)}" for place, look in left_out.items())


def language_as_c(name: str, catalogue: Catalogue, entries: list[Entry], hashes: list[int]) -> str:
    own = {entry.english: entry.forms[0] for entry in entries if entry.context == po_file.LANGUAGE}
    group, decimal = po_file.number_marks(own.get(po_file.NUMBER, "")) or (",", ".")
    right_to_left = own.get(po_file.DIRECTION, po_file.DIRECTION) != po_file.DIRECTION
    texts = ["\0"]
    size = 1
    places = {}
    for entry in entries:
        places[hash_of(entry.key)] = size
        texts.append("".join(with_every_value(entry, form) + "\0" for form in entry.forms))
        size += len(texts[-1].encode())
    lines = "\n".join(map(literal, texts))
    return f"""
static size_t {name}_form(uint64_t n)
{{
    (void)n;
    return (size_t)({catalogue.plural_rule}) % {catalogue.form_count};
}}
static const uint32_t {name}_places[] = {{{",".join(str(places.get(each, 0)) for each in hashes)}}};
static const char {name}_texts[] =
{lines};
static const language {name} = {{{literal(catalogue.code)}, {literal(own.get(po_file.NAME, catalogue.code))},
    {int(right_to_left)}, '{decimal}', {literal(group)},
    {name}_form, {len(hashes)}, hashes, {name}_places, {name}_texts, {size}}};
"""


def as_c(catalogues: list[Catalogue]) -> str:
    usable = [[entry for entry in each.usable() if entry.context != po_file.PAGE] for each in catalogues]
    hashes = sorted({0, *(hash_of(entry.key) for entries in usable for entry in entries)})
    names = [f"language_{number}" for number in range(len(catalogues))]
    parts = ['#include "language.h"\n']
    if catalogues:
        parts.append(f"static const uint64_t hashes[] = {{{','.join(f'{each:#x}u' for each in hashes)}}};\n")
    parts += [language_as_c(*each, hashes) for each in zip(names, catalogues, usable)]
    listed = "".join(f"&{name}, " for name in names)
    parts.append(f"const language *const LANGUAGES[] = {{&ENGLISH, {listed}NULL}};\n")
    return "".join(parts)


def as_script(catalogues: list[Catalogue]) -> str:
    words = {
        each.code: {entry.english: entry.forms[0] for entry in each.usable()
                    if entry.context in (po_file.PAGE, po_file.LANGUAGE)}
        for each in catalogues
    }
    return "const TRANSLATIONS = " + json.dumps(words).replace("<", "\\u003c") + ";\n"


def main() -> None:
    folder, target, depfile = map(Path, sys.argv[1:])
    try:
        catalogues = po_file.read_folder(folder)
    except po_file.PoError as error:
        sys.exit(str(error))
    for catalogue in catalogues:
        for entry in catalogue.entries:
            if entry.is_translated and (fault := catalogue.fault_of(entry)):
                print(f"{catalogue.path}:{entry.line}: left in English, as the translation {fault}")
    target.write_text((as_script if target.suffix == ".js" else as_c)(catalogues), encoding="ascii")
    # The folder itself is listed so that a new file is noticed.
    read = [folder, Path(po_file.__file__), *(catalogue.path for catalogue in catalogues)]
    names = [path.as_posix().replace(" ", "\\ ") for path in (target, *read)]
    depfile.write_text(f"{names[0]}: {' '.join(names[1:])}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
