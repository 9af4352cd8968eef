"""Frame rates beside an empty window's, and the slowest frame of taking over a long run.

    cargo build --release --features empty-window
    BABY_SHARK=target/release/baby-shark python3 benches/frames.py
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/window"))
from driver import BINARY, Desktop  # type: ignore[import-not-found]

ROUNDS = 3
SECONDS = 3
SIDE = 256


def frames_in(log: list[str]) -> list[tuple[float, float]]:
    """Each frame's start, and the time that its systems took, in milliseconds."""
    figures = [line.split()[-2:] for line in log if " frames: " in line]
    return [(float(start), float(took)) for start, took in figures]


def rate(desktop: Desktop, *command: object) -> float:
    """Leaves out the first second, in which shaders are compiled."""
    log = desktop.folder / "frames.log"
    environment = {**desktop.env, "RUST_LOG": "error,frames=trace"}
    with log.open("w") as errors:
        process = subprocess.Popen([str(part) for part in command], env=environment, cwd=desktop.folder, stderr=errors)
        while " frames: " not in log.read_text() and process.poll() is None:
            time.sleep(0.1)
        time.sleep(1 + SECONDS)
        process.kill()
        process.wait()
    starts = [start for start, _ in frames_in(log.read_text().splitlines()[:-1])]
    starts = [start for start in starts if start > starts[-1] - 1e3 * SECONDS]
    return 1e3 * (len(starts) - 1) / (starts[-1] - starts[0])


def compare_rates(desktop: Desktop) -> None:
    commands: dict[str, list[object]] = {"empty window": [Path(BINARY).parent / "empty_window"]}
    for side in (20, SIDE):
        desktop.run(BINARY, "generate", "--size", side, "--fish", side * side // 2, "--seed", 1, "-o", f"{side}.ron")
        commands[f"{side} × {side}"] = [BINARY, "watch", f"{side}.ron"]
    rounds = [{name: rate(desktop, *command) for name, command in commands.items()} for _ in range(ROUNDS)]
    for name in commands:
        print(f"{name}: {statistics.median(rates[name] for rates in rounds):.1f} frames a second")


def take_over(desktop: Desktop, name: str, key: str) -> float:
    """The slowest frame's systems, after going to one end of the run by that key."""
    window = desktop.open("watch", f"{name}.ron")
    window.keys(key)
    time.sleep(1)
    first = len(window.log)
    window.keys("t")
    window.see("Undo")
    time.sleep(2)
    window.kill()
    return max(took for _, took in frames_in(window.log[first:]))


def write_long_levels(desktop: Desktop) -> list[str]:
    for layout, fish in (("open", SIDE * SIDE // 2), ("maze", SIDE * SIDE // 8)):
        recipe = ["--size", SIDE, "--fish", fish, "--layout", layout, "--seed", 1]
        desktop.run(BINARY, "generate", *recipe, "-o", f"{layout}.ron")
    comb = ["S" + "." * (SIDE - 1), *[".#" * (SIDE // 2)] * (SIDE - 2), "1#" * (SIDE // 2)]
    (desktop.folder / "comb.ron").write_text(f"(rows: {json.dumps(comb)})")
    return ["open", "maze", "comb"]


def main() -> None:
    desktop = Desktop()
    try:
        compare_rates(desktop)
        for name in write_long_levels(desktop):
            seconds = desktop.run(BINARY, "solve", f"{name}.ron").strip()
            early, late = (take_over(desktop, name, key) for key in ("Home", "End"))
            print(f"taking over {name}, a run of {seconds} s: {early:.0f} ms at its start, {late:.0f} ms at its end")
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
