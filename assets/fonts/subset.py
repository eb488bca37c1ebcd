#!/usr/bin/env python3
"""Cut the two fonts in this folder from Inter. The build does not run this.

Usage: subset.py FOLDER, where FOLDER holds Inter's .otf files. Needs fontTools.
"""
import sys
from pathlib import Path

from fontTools import subset  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore

WEIGHTS = ("Regular", "SemiBold")
RANGES = (
    (0x20, 0x7E), (0xA0, 0x17F), (0x218, 0x21B),  # Latin
    (0x386, 0x3CE), (0x400, 0x45F), (0x490, 0x491),  # Greek and Cyrillic
    (0x1E9E, 0x1E9E), (0x20AC, 0x20AC),  # the capital sharp s and the euro
    (0x2009, 0x2009), (0x2010, 0x2026), (0x202F, 0x203A),  # punctuation
    (0x2070, 0x208E), (0x2190, 0x2193),  # raised and lowered digits, arrows
    (0x2202, 0x222B), (0x2248, 0x2265),  # mathematics
)


def use_tabular_digits(font: TTFont) -> None:
    """SDL2_ttf cannot ask for the `tnum` feature, so its digits become the ordinary ones."""
    table = font["GSUB"].table
    tabular = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    tabular.update(getattr(part, "ExtSubTable", part).mapping)
    names = font.getBestCmap()
    digits = {ord(digit): tabular[names[ord(digit)]] for digit in "0123456789"}
    for characters in font["cmap"].tables:
        if characters.isUnicode():
            characters.cmap.update(digits)


def main() -> None:
    for weight in WEIGHTS:
        name = f"Inter-{weight}.otf"
        font = TTFont(Path(sys.argv[1]) / name, recalcTimestamp=False)
        use_tabular_digits(font)
        cutter = subset.Subsetter(subset.Options(layout_features=["kern"], notdef_outline=True))
        cutter.populate(unicodes=[code for first, last in RANGES for code in range(first, last + 1)])
        cutter.subset(font)
        font.save(Path(__file__).parent / name)


if __name__ == "__main__":
    main()
