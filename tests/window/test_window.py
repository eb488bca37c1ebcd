#!/usr/bin/env python3
"""Open the real window on a virtual screen, use it with the mouse and keys, and look at the pixels.

Usage: test_window.py PROGRAM
"""
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Callable

SKIPPED = 77
PATIENCE = 40  # s; only a failure waits this long
WHITE, WALL = 0xEEF2F7, 0x8794A7
# Blue, green and red: a ball's shaded side, or its lit one.
ORANGE = rb"(?:[\x00-\x02][\x68-\xa0][\x9c-\xe7]|[\x00-\x78][\x9e-\xd0][\xe5-\xf4])"
RADIUS = 0.2  # m, in a box of 4 m by 2 m
SCENE = {"format": 1, "restitution": 0, "balls": [{"position": [1, 1], "radius": RADIUS}]}
SLOW_SCENE = {"format": 1, "track": True, "steps_per_second": 1, "swarm": {"count": 10000, "speed": 100}}
KEY_Q, KEY_R, KEY_CONTROL = 24, 27, 37  # X's numbers for these places on a QWERTY keyboard

Run = tuple[int, int, int]  # a row, and the columns from and to


class Screen:
    def __init__(self, folder: Path, display: str) -> None:
        self.frame = folder / "Xvfb_screen0"
        # D-Bus and the OpenGL driver, which SDL loads, leave memory behind. tests/app checks Carom's own.
        self.environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11",
                            "LSAN_OPTIONS": "detect_leaks=0", "CAROM_DATA": str(folder)}

    def do(self, *words: object) -> str:
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.environment, text=True,
                                       timeout=PATIENCE)

    def runs(self, colour: int | bytes, shortest: int) -> list[Run]:
        """Every stretch of at least `shortest` pixels of this colour or pattern in a row of the screen."""
        dump = self.frame.read_bytes()
        header = struct.unpack(">25I", dump[:100])
        pixels, row_bytes = dump[header[0] + 12 * header[19]:], header[12]
        pixel = (re.escape(colour.to_bytes(3, "little")) if isinstance(colour, int) else colour) + b"."
        return [(found.start() // row_bytes, found.start() % row_bytes // 4, found.end() % row_bytes // 4)
                for found in re.finditer(pixel + b"(?:%s){%d,}" % (pixel, shortest - 1), pixels, re.DOTALL)]

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The pixel at a place in the box, whose top and bottom walls are the only long grey lines."""
        walls = self.runs(WALL, 300)
        if not walls:
            return 0, 0
        (top, left, right), bottom = walls[0], walls[-1][0]
        return round(left + (right - left) * x / 4), round(bottom - 1 - (bottom - top - 3) * y / 2)

    def shows_ball_at(self, x: float, y: float) -> bool:
        ball = self.runs(ORANGE, 22)  # wider than the logo's
        if not ball:
            return False
        across = (min(run[1] for run in ball) + max(run[2] for run in ball)) / 2
        wanted = self.point(x, y)
        return abs(across - wanted[0]) <= 3 and abs((ball[0][0] + ball[-1][0]) / 2 - wanted[1]) <= 3

    def knobs(self) -> list[tuple[int, int]]:
        """Those of the sliders, from the left. They are the lowest white discs, all in one row."""
        runs = self.runs(WHITE, 16)
        middle = runs[-1][0] - 6 if runs else 0
        return [((start + end) // 2, row) for row, start, end in runs if row == middle]


def expect(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.05)
    print(f"ok: {what}")


def use_the_window(screen: Screen, program: "subprocess.Popen[bytes]") -> None:
    expect("the ball starts where the scene has it", lambda: screen.shows_ball_at(1, 1))
    window = screen.do("search", "--onlyvisible", "--name", "Carom").split()[0]
    screen.do("windowfocus", "--sync", window, "sleep", 0.3)

    screen.do("mousemove", *screen.point(1, 1), "mousedown", 1, "mousemove", *screen.point(3, 1.5))
    expect("the ball follows the mouse", lambda: screen.shows_ball_at(3, 1.5))
    screen.do("sleep", 0.3, "mouseup", 1)

    expect("there are four sliders", lambda: len(screen.knobs()) == 4)
    x, y = screen.knobs()[2]
    screen.do("mousemove", x, y, "mousedown", 1, "mousemove", x + 150, y, "mouseup", 1)
    expect("the gravity slider drops the ball to the floor", lambda: screen.shows_ball_at(3, RADIUS))

    screen.do("key", "space", "key", "r")
    expect("Space and R pause it at its start", lambda: screen.shows_ball_at(1, 1))
    screen.do("windowsize", window, 800, 600)
    expect("a smaller window scales the box",
           lambda: screen.point(4, 0)[0] < 800 and screen.shows_ball_at(1, 1))

    screen.do("key", "ctrl+q")
    expect("Ctrl+Q ends the program well", lambda: program.poll() == 0)


def leave_a_slow_step(screen: Screen, program: "subprocess.Popen[bytes]") -> None:
    expect("a slow scene is shown", lambda: screen.point(4, 0)[0] > 0)
    window = screen.do("search", "--onlyvisible", "--name", "Carom").split()[0]
    screen.do("windowfocus", "--sync", window, "sleep", 2, "key", "ctrl+q")
    expect("Ctrl+Q does not wait for its step", lambda: program.poll() == 0)


def use_a_greek_keyboard(screen: Screen, program: "subprocess.Popen[bytes]") -> None:
    expect("the window opens on a Greek keyboard", lambda: screen.shows_ball_at(1, 1))
    window = screen.do("search", "--onlyvisible", "--name", "Carom").split()[0]
    screen.do("windowfocus", "--sync", window, "sleep", 0.3)
    screen.do("mousemove", *screen.point(1, 1), "mousedown", 1, "mousemove", *screen.point(3, 1.5))
    expect("the ball is moved", lambda: screen.shows_ball_at(3, 1.5))
    screen.do("sleep", 0.3, "mouseup", 1, "key", KEY_R)
    expect("the key that types ρ restarts", lambda: screen.shows_ball_at(1, 1))
    screen.do("keydown", KEY_CONTROL, "key", KEY_Q, "keyup", KEY_CONTROL)
    expect("Ctrl and the key that types a semicolon there end the program", lambda: program.poll() == 0)


def go_without_a_display() -> None:
    if sys.platform != "linux" or Path("/dev/dri").exists():  # where SDL can take over the console
        return
    hidden = ("DISPLAY", "WAYLAND_", "XDG_RUNTIME_DIR", "SDL_")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(hidden)}
    result = subprocess.run([sys.argv[1]], env={**environment, "LSAN_OPTIONS": "detect_leaks=0"},
                            capture_output=True, text=True, timeout=PATIENCE)
    lines = result.stderr.splitlines()
    expect("with no display it says so, and nothing else",
           lambda: result.returncode == 1 and len(lines) == 1 and "no display" in lines[0])


def open_screen(stack: ExitStack) -> tuple[Path, Screen]:
    """A virtual screen, and a folder that holds one.carom and whatever the window remembers."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        print("skipped: this needs Xvfb and xdotool")
        sys.exit(SKIPPED)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    server = stack.enter_context(subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-noreset", "-nocursor"],
        stdout=subprocess.PIPE, text=True))
    stack.callback(server.terminate)
    assert server.stdout is not None
    (folder / "one.carom").write_text(json.dumps(SCENE), encoding="utf-8")
    return folder, Screen(folder, ":" + server.stdout.readline().strip())


def start_program(stack: ExitStack, folder: Path, screen: Screen,
                  scene: str = "one.carom") -> "subprocess.Popen[bytes]":
    program = stack.enter_context(subprocess.Popen(
        [Path(sys.argv[1]).resolve(), *scene.split()], cwd=folder, env=screen.environment))
    stack.callback(program.kill)
    return program


def main() -> None:
    go_without_a_display()
    with ExitStack() as stack:
        folder, screen = open_screen(stack)
        use_the_window(screen, start_program(stack, folder, screen))
        (folder / "slow.carom").write_text(json.dumps(SLOW_SCENE), encoding="utf-8")
        leave_a_slow_step(screen, start_program(stack, folder, screen, "slow.carom"))
    with ExitStack() as stack:
        folder, screen = open_screen(stack)
        screen.do("key", KEY_CONTROL)  # xdotool's keyboard takes a new layout only once it has been used
        subprocess.run(["setxkbmap", "gr"], env=screen.environment, check=True, timeout=PATIENCE)
        use_a_greek_keyboard(screen, start_program(stack, folder, screen))


if __name__ == "__main__":
    main()
