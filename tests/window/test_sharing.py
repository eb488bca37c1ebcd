#!/usr/bin/env python3
"""Kill the real window and get its work back, save it, and read an SVG with an XML parser.

Usage: test_sharing.py PROGRAM
"""
import json
import math
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from xml.etree import ElementTree

from test_window import PATIENCE, SCENE, Screen, expect, open_screen, start_program

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = "</text><b a='1'>&amp; \"é\" ]]>"


def read_an_svg() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "one.carom").write_text(json.dumps({**SCENE, "title": MARKUP}), encoding="utf-8")
        subprocess.run([Path(sys.argv[1]).resolve(), "render", "one.carom", "-o", "one.svg", "--time", "0.5",
                        "--set", "gravity=4"], cwd=folder, env={"LC_ALL": "C"}, check=True, timeout=PATIENCE)
        picture = ElementTree.parse(Path(folder, "one.svg"))
    expect("a title stays text", lambda: MARKUP in [text.text for text in picture.iter(SVG + "text")])
    box = [{key: float(rect.attrib[key]) for key in ("x", "y", "width", "height")}
           for rect in picture.iter(SVG + "rect")][1]
    ball = max(picture.iter(SVG + "circle"), key=lambda circle: float(circle.attrib["r"])).attrib
    place = (4 * (float(ball["cx"]) - box["x"]) / box["width"],
             2 - 2 * (float(ball["cy"]) - box["y"]) / box["height"])
    expect("the ball has fallen by g t^2 / 2", lambda: math.dist(place, (1, 0.5)) < 4 / box["width"])


def holds_the_move(path: Path) -> bool:
    if not path.exists():
        return False
    return math.dist(json.loads(path.read_text(encoding="utf-8"))["balls"][0]["position"], (3, 1.5)) < 0.02


def take_the_keys(screen: Screen) -> str:
    expect("the box is shown", lambda: screen.point(4, 0)[0] > 0)
    window = screen.do("search", "--onlyvisible", "--name", "Carom").split()[0]
    screen.do("windowfocus", "--sync", window, "sleep", 0.3)
    return window


def kill_and_recover(stack: ExitStack) -> None:
    folder, screen = open_screen(stack)
    screen.environment["CAROM_DIALOG"] = "built-in"
    program = start_program(stack, folder, screen)
    take_the_keys(screen)
    expect("the ball starts where the scene has it", lambda: screen.shows_ball_at(1, 1))
    screen.do("key", "space", "key", "r", "mousemove", *screen.point(1, 1), "mousedown", 1,
              "mousemove", *screen.point(3, 1.5))
    expect("the ball follows the mouse", lambda: screen.shows_ball_at(3, 1.5))
    screen.do("sleep", 0.3, "mouseup", 1)
    expect("a copy is kept", lambda: any(map(holds_the_move, folder.glob("work-*-set-up.txt"))))
    program.kill()
    expect("the window is gone", lambda: program.poll() is not None and screen.point(0, 0) == (0, 0))

    program = start_program(stack, folder, screen, "")  # A scene that is asked for would come first.
    window = take_the_keys(screen)
    screen.do("key", "Tab", "key", "Return")
    expect("the next start offers the work", lambda: screen.shows_ball_at(3, 1.5))

    screen.do("key", "ctrl+s")
    expect("the file browser takes the box's place", lambda: screen.point(0, 0) == (0, 0))
    screen.do("sleep", 0.5, "type", "moved")
    screen.do("key", "Return")
    expect("it saves the work", lambda: holds_the_move(folder / "moved.carom"))
    expect("the title follows", lambda: screen.do("getwindowname", window) == "moved.carom - Carom\n")
    screen.do("key", "ctrl+q")
    expect("no copy is left", lambda: program.poll() == 0 and not any(folder.glob("w*-*")))


def main() -> None:
    read_an_svg()
    with ExitStack() as stack:
        kill_and_recover(stack)


if __name__ == "__main__":
    main()
