# SPDX-License-Identifier: GPL-3.0-or-later
"""Draws cudsp-bench's sweep: plot_sweep.py REPORT_JSON_TEXT PICTURE"""

import json
import sys
from typing import Any, Dict, List

from matplotlib.figure import Figure

SERIES = [("device", "gr-cudsp", "o"), ("cupy", "CuPy", "x"), ("torch", "PyTorch", "+")]


def draw_series(axes: Any, title: str, cases: List[Dict[str, Any]]) -> None:
    for key, label, marker in SERIES:
        # Skipping input, or using tensor cores, can pass the roofline.
        points = [(place, min(105, 100 * case["roofline_share"] * case[key] / case["device"]))
                  for place, case in enumerate(cases) if key in case]
        if points:
            axes.plot(*zip(*points), marker, label=label)
    names = [case["name"].split("_") for case in cases]
    mixes_blocks = len({words[0] for words in names}) > 1
    labels = [f"{words[0]} {words[-1]}" if mixes_blocks else words[-1] for words in names]
    axes.set_xticks(range(len(cases)), labels, rotation=90, fontsize=7)
    axes.set(title=title, ylabel="% of roofline", ylim=(0, 108))
    axes.grid(alpha=0.3)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8)


def main() -> None:
    report = json.loads(sys.argv[1])
    sweeps: Dict[str, List[Dict[str, Any]]] = {}
    for case in report["cases"]:
        if "roofline_share" in case:
            sweeps.setdefault(case["sweep"] or "blocks", []).append(case)
    if not sweeps:
        sys.exit("cudsp-bench: nothing was measured on a GPU, so there is nothing to plot")
    figure = Figure(figsize=(11, 3.6 * len(sweeps)), layout="constrained")
    figure.suptitle(f"Data on the device, {report['gpu']}")
    for position, (title, cases) in enumerate(sweeps.items(), 1):
        draw_series(figure.add_subplot(len(sweeps), 1, position), title, cases)
    figure.savefig(sys.argv[2], dpi=90)


if __name__ == "__main__":
    main()
