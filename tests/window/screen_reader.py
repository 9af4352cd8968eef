"""A screen reader's view of the window, through AT-SPI. It runs on the system's Python, which has pyatspi.

It prints what it is told, as a line of JSON each time: the whole tree for each line that it is given, and each
announcement as it comes. A line that names a widget presses that first.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def obey(*_):
    name = sys.stdin.readline().strip()
    try:
        nodes = list(walk(pyatspi.Registry.getDesktop(0)))
        for node in nodes:
            if name and node.name == name:
                node.queryAction().doAction(0)
        tree = [[node.getRoleName(), node.name, node.getState().contains(pyatspi.STATE_FOCUSED)] for node in nodes]
    except GLib.Error:
        # A widget went away while it was being read.
        tree = []
    print(json.dumps({"tree": tree}), flush=True)
    return True


def hear(event):
    print(json.dumps({"said": event.any_data}), flush=True)


pyatspi.Registry.registerEventListener(hear, "object:announcement")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
pyatspi.Registry.start()
