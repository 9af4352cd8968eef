"""Frame times under Xvfb: BABY_SHARK=target/release/baby-shark python3 benches/window.py"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/window"))
from driver import BINARY, Desktop  # noqa: E402


def frames_during(window, act):
    """Each frame's start, and the time that its systems took."""
    first = len(window.log)
    act()
    return [[float(figure) for figure in line.split()[-2:]] for line in window.log[first:] if " frames: " in line]


def slowest(window, act):
    return max(took for _, took in frames_during(window, lambda: (act(), time.sleep(0.5))))


def seek_about(window):
    left, top, right, bottom = window.place("Timeline")
    for share in (0.95, 0.02, 0.5, 0.98, 0.01):
        window.point(left + share * (right - left), (top + bottom) / 2)
        window.x("click", 1, "sleep", 0.3)


desktop = Desktop()
try:
    for side in (20, 256):
        desktop.run(BINARY, "generate", "--size", side, "--fish", side * side // 2, "--seed", 1, "-o", f"{side}.ron")
        started = time.monotonic()
        window = desktop.open("watch", f"{side}.ron")
        print(f"{side} × {side}: first frame after {window.first_frame - started:.2f} s")
        window.screenshot(f"running-{side}")
        print(f"  slowest seek: {slowest(window, lambda: seek_about(window)):.1f} ms")
        window.keys("e")
        window.click("Rock")
        ends = window.cell(1, 1, side), window.cell(side - 2, side - 2, side)
        print(f"  slowest frame of a stroke, with the solver at work: {slowest(window, lambda: window.drag(*ends)):.1f} ms")
        window.keys("z", "w", "End")
        time.sleep(3)
        print(f"  at rest: {window.cpu_share(3):.1%} CPU")
        window.kill()
finally:
    desktop.close()
