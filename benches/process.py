"""`solve` as a whole process: python3 benches/process.py target/release/baby-shark"""

import statistics
import subprocess
import sys
import tempfile
import time

BINARY = sys.argv[1]


def generate(side, fish):
    return subprocess.run([BINARY, "generate", "--size", str(side), "--fish", str(fish), "--seed", "1", "--to", "text"],
                          check=True, capture_output=True).stdout


def peak_mebibytes(path):
    """A child's own count starts from this script's, so it is read from /proc while it runs."""
    process, peak = subprocess.Popen([BINARY, "solve", path], stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with open(f"/proc/{process.pid}/status") as status:
            peak = max([peak] + [int(line.split()[1]) for line in status if line.startswith("VmHWM")])
    return peak / 1024


def measure(name, text):
    with tempfile.NamedTemporaryFile() as file:
        file.write(text)
        file.flush()
        times = []
        for _ in range(5 if len(text) > 1e6 else 51):
            started = time.perf_counter()
            subprocess.run([BINARY, "solve", file.name], check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - started)
        # A short run can end between two looks.
        peak = max(peak_mebibytes(file.name) for _ in times)
        print(f"| {name} | {len(text) / 1e6:.3g} MB | {statistics.median(times) * 1e3:.1f} ms | {peak:.0f} MiB |")


print("| input | size | time | peak memory |\n|---|---|---|---|")
for side in (20, 200, 2000, 4096):
    measure(f"{side} × {side}, half full", generate(side, side * side // 2))
measure("4096 × 4096, no fish (reading alone)", generate(4096, 0))
measure("50,000 boards of 20 × 20", generate(20, 200) * 50_000)
