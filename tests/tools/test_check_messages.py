#!/usr/bin/env python3
"""The check of messages finds each kind of fault, and passes what is sound."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / "tools" / "check_messages.py"

FAULTY = [
    ('fail(error, "there is no such ball");', "is not marked"),
    ('draw_text(list, "Before");', "is not marked"),
    ('printf("%s along", speed);', "is not marked"),
    ('/* Not translated. */ add("time of day"); add("Time of day");', "is not marked"),
    ('puts(open ? _("open") : "shut");', "only one of the two is marked"),
    ('printf(_("%d balls"), n);', "goes to printf"),
    ('say(_("%" PRIu64 " balls"), n);', "holds a macro"),
    ('say(_("%d ball%s"), n, ending(n));', "builds a word"),
    ('say(_("%d ball(s)"), n);', "builds a word"),
    ('puts(n == 1 ? "" : "s");', "plural made by hand"),
    ('puts(n > 1 ? _("the runs") : _("the run"));', "plural made by hand"),
    ('fail(error, _("cannot %s it"), "read");', "goes into another"),
    ('fail(error, _("%s: %.*s %s it"), path, n, who, out ? _("saves") : _("opens"));', "goes into another"),
    ('puts(_(", in the box"));', "piece of a sentence"),
    ('puts(_("It is in "));', "piece of a sentence"),
    ('puts(_("Open " NAME " now"));', "holds a macro"),
    ('return strcmp(label, _("Play")) == 0;', "is compared"),
]

SOUND = r"""
#include "some file.h"
/* A "comment with words". */
static const char *const NAMES[] = {N_("Left edge"), "left_edge", "--left", ".csv .tsv"};
/* Keywords are not translated. */
static void write(void) { add("end repeat"); add("Inter Medium"); }
static void tell(void)
{
    assert(count > 0 && "there are balls");
    quote('"');
    print(", \"heat\": ", "<svg width", "carom run track");
    ask("Software Rasterizer"); /* not translated */
    printf("%s: %s kg·m/s", name, value);
    text_print(out, ngettext("%zu ball", "%zu balls", count), count);
    text_print(out, _("After %zu steps, "
                      "it stopped."), steps);
    fail(error, _("cannot read %s: %s"), path, full ? _("it is too large") : _("it is empty"));
}
"""


def check(source: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "sample.c").write_text(source, encoding="utf-8")
        return subprocess.run([sys.executable, CHECK, folder], capture_output=True, text=True, check=False)


class CheckOfMessages(unittest.TestCase):
    def test_each_fault_is_named_with_its_line(self) -> None:
        result = check("".join(f"\n{code}" for code, _ in FAULTY))
        self.assertEqual(result.returncode, 1)
        for line, (code, reason) in enumerate(FAULTY, 2):
            self.assertRegex(result.stdout, f"sample.c:{line}: .*{reason}", code)

    def test_sound_code_passes(self) -> None:
        result = check(SOUND)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))


if __name__ == "__main__":
    unittest.main()
