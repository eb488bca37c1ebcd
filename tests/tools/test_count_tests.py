#!/usr/bin/env python3
"""The total that ends a CI run."""
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

COUNTER = Path(__file__).parents[2] / "tools" / "count_tests.py"
BOTH_PASS = "[ RUN      ] a\n[       OK ] a\n[ RUN      ] b\n[       OK ] b\n"
SECOND_FAILS = "[ RUN      ] a\n[       OK ] a\n[ RUN      ] b\n[  FAILED  ] b\n"


def total(*builds):
    """Each build is a list of (program, result, output)."""
    with tempfile.TemporaryDirectory() as folder:
        logs = [Path(folder, f"{i}.json") for i in range(len(builds))]
        for log, programs in zip(logs, builds):
            results = [dict(zip(["name", "result", "stdout"], program)) for program in programs]
            log.write_text("\n".join(map(json.dumps, results)))
        return subprocess.check_output([COUNTER, *logs], text=True).strip()


class Total(unittest.TestCase):
    def test_a_case_counts_once_however_many_builds_run_it(self):
        self.assertEqual(total([("x", "OK", BOTH_PASS)], [("x", "OK", BOTH_PASS), ("y", "OK", BOTH_PASS)]),
                         "4 passed, 0 failed")

    def test_a_case_that_fails_in_one_build_has_failed(self):
        self.assertEqual(total([("x", "FAIL", SECOND_FAILS)], [("x", "OK", BOTH_PASS)]), "1 passed, 1 failed")

    def test_a_program_that_fails_after_its_cases_is_a_failure(self):
        self.assertEqual(total([("x", "FAIL", BOTH_PASS)]), "2 passed, 1 failed")

    def test_a_build_that_left_no_results_is_a_failure(self):
        self.assertEqual(total([("x", "OK", "")], []), "1 passed, 1 failed")


unittest.main()
