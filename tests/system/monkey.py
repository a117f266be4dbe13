#!/usr/bin/env python3
"""Prints random pointer and key events for xdotool, which keep off the menus and all that opens or writes a file.

Usage: monkey.py SEED COUNT WIDTH HEIGHT
"""

import random
import sys

seed, count, width, height = map(int, sys.argv[1:])
random.seed(seed)
MENU_BAR, LEFT_PANELS, RIGHT_PANEL = 48, 270, 260
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", "Delete", "BackSpace", "Return", "Left", "Right", "Up", "Down",
        "bracketleft", "bracketright", "comma", "period", "F3", "F4", "F5", "F6", "F7", "F8",
        *(f"shift+{key}" for key in [*"cehklmprsvwx", "Left", "Up"]),
        *(f"ctrl+{key}" for key in [*"01acdguvxzzzz", "equal", "minus", "bracketleft", "shift+z", "shift+g", "shift+v"]),
        *(f"alt+shift+{key}" for key in "ehiuv")]


def move(left=LEFT_PANELS, right=width - RIGHT_PANEL, top=MENU_BAR):
    return f"mousemove {random.randrange(left, right)} {random.randrange(top, height - 30)}"


def gesture():
    roll = random.random()
    if roll < 0.35:
        return [f"key {random.choice(KEYS)}"]
    if roll < 0.43:
        return ["key Escape"]
    if roll < 0.5:
        return [move(0, LEFT_PANELS, 2 * MENU_BAR), "click 1"]
    if roll < 0.68:
        return [move(), *["click 1"] * random.choice([1, 1, 1, 2])]
    if roll < 0.72:
        return [move(), f"click {random.choice([4, 5])}"]
    held = random.choice(["shift", "ctrl", "alt", None, None, None])
    # A key in mid-drag is where tools go wrong.
    middle = [f"key {random.choice(['Escape', 'Delete', 'ctrl+z', *'avp'])}"] if not held and random.random() < 0.3 else []
    drag = [move(), "mousedown 1", move(), *middle, move(), "mouseup 1"]
    return [f"keydown {held}", *drag, f"keyup {held}"] if held else drag


events = []
while len(events) < count:
    events += gesture()
print("\n".join(event.replace("click", "click --delay 0").replace("key ", "key --delay 2 ") for event in events))
