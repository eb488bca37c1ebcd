#!/usr/bin/env python3
"""Each kind of fault in a translation fails the check, in a small project of its own."""
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).parents[2] / "tools" / "translations.py"
FILES = {
    "src/a.c": 'f(_("Save"), _("%s is %g m"), ngettext("%zu ball", "%zu balls", n));\n',
    "assets/scenes/a.carom": '{"lesson": {"question": "Is {gravity} much?", "choices": ["Yes"]}}',
    "packaging/web/page.html": "<title>Carom</title><button>Close</button>",
    "packaging/web/page.js": "show(_('It stopped.')); // It's no message.\n",
    "po/notes.txt": "Save :: A button.\n",
    "po/de.po": r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

msgid "%zu ball"
msgid_plural "%zu balls"
msgstr[0] "ein Ball"
msgstr[1] "%zu Bälle"
""" + "".join(
        "\n" + (context and f'msgctxt "{context}"\n') + f'msgid "{english}"\nmsgstr "{german}"\n'
        for context, english, german in [
            ("language", "English", "Deutsch"),
            ("language", "left-to-right", "left-to-right"),
            ("language", "1,234,567.89", "1 234 567,89"),
            ("", "Save", "Speichern"),
            ("", "%s is %g m", "%2$g m ist %1$s"),
            ("page", "Close", "Zu"),
            ("page", "It stopped.", "Aus."),
            ("lesson", "Is {gravity} much?", "Ist {gravity} viel?"),
            ("in a lesson", "Yes", "Ja"),
        ]
    ),
}
FAULTS = [
    ("po/de.po", '"Speichern"', '""', "is missing"),
    ("po/de.po", 'msgid "Close"', 'msgid "Shut"', "is missing"),
    ("po/de.po", 'msgid "Save"', '#, fuzzy\nmsgid "Save"', "is fuzzy"),
    ("po/de.po", "%2$g m ist %1$s", "%g m ist %s", "same placeholders"),
    ("po/de.po", "%2$g m ist %1$s", "%2$g m ist %s", "only some"),
    ("po/de.po", "%zu Bälle", "%d Bälle", "same placeholders"),
    ("po/de.po", "Speichern", "100 % sicher", "has a %"),
    ("po/de.po", 'msgstr[1] "%zu Bälle"', "", "has 1 forms"),
    ("po/de.po", "Ist {gravity}", "Ist {Schwere}", "same {blanks}"),
    ("po/de.po", '"Ja"', f'"{"ä" * 101}"', "room for 200"),
    ("po/de.po", "1 234 567,89", "1,234,567,89", "same digits"),
    ("src/a.c", "f(", 'f(_("New"), ', "out of date"),
    ("packaging/web/page.js", "show(", "show('It went on.', ", "not marked"),
    ("po/notes.txt", "Save", "Keep", "no message"),
]


class Check(unittest.TestCase):
    def test_a_whole_translation_passes_and_each_fault_is_named(self):
        with tempfile.TemporaryDirectory() as folder:
            def run(action):
                return subprocess.run([TOOL, action, "--root", folder], capture_output=True, text=True)

            for name, text in FILES.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text, encoding="utf-8")
            self.assertEqual(run("update").returncode, 0)
            self.assertEqual((run("check").returncode, run("check").stdout), (0, ""))
            for name, old, new, complaint in FAULTS:
                with self.subTest(new):
                    Path(folder, name).write_text(FILES[name].replace(old, new), encoding="utf-8")
                    done = run("check")
                    Path(folder, name).write_text(FILES[name], encoding="utf-8")
                    self.assertIn(complaint, done.stdout)
                    self.assertEqual(done.returncode, 1)


if __name__ == "__main__":
    if shutil.which("xgettext") is None:
        sys.exit(77)  # Meson counts it as skipped.
    unittest.main()
