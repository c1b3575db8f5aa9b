# SPDX-License-Identifier: GPL-3.0-or-later
"""The seeded runs whose samples fixtures/seeded.npz holds."""

from typing import Any, Dict

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support import channels

LENGTH = 10007
KEPT = slice(None, None, 211)
RATE = 7.68e6
NOISE_TYPES = {"uniform": 200, "gaussian": 201, "laplacian": 202, "impulse": 203}


def chirps(ports: int, length: int = LENGTH) -> np.ndarray:
    """A formula, because NumPy does not promise to keep its random streams."""
    time = np.arange(length)
    return np.exp(1j * np.outer(0.01 + 0.003 * np.arange(ports), time**2)).astype(np.complex64)


def _links() -> Dict[str, Any]:
    tdl, custom = cudsp.tdl_link, cudsp.custom_link
    paths = [0, 130e-9, 1.73e-6], [0, -3.5, -9]
    lags = np.subtract.outer(np.arange(4), np.arange(4))
    matrix = 0.7 ** np.abs(lags) * np.exp(0.4j * lags)
    links = {
        "fixed": cudsp.fixed_link([1, 0.5j, -0.25], delay=3, gain_db=-2),
        "fixed_2x3": cudsp.fixed_link(chirps(6, 9).reshape(2, 3, 9)),
        "named_doppler": tdl("TDLB100-400"),
        "one_draw": tdl("EPA"),
        "matrix_2x2": tdl("ETU300", 2, 2, correlation=matrix),
        "high_4x4": tdl("EVA70", 4, 4, correlation="high"),
        "high_16x2": tdl("EPA5", 16, 2, correlation="high"),
        "uplink_2x4": tdl("TDLC300-100", 2, 4, correlation="medium", direction="uplink"),
        "custom": custom(*paths, doppler_hz=900),
        "custom_2x2": custom(*paths, num_tx=2, num_rx=2, doppler_hz=900, correlation="high"),
        "rician": custom(*paths, k_factor_db=6, doppler_hz=900),
        "rician_2x2": custom(*paths, k_factor_db=6, num_tx=2, num_rx=2, doppler_hz=900),
        "static": custom(*paths, fading=False),
        "static_2x2": custom(*paths, fading=False, num_tx=2, num_rx=2),
        "train": cudsp.train_link(300, 2, 300, 750),
        "train_1x2": cudsp.train_link(1000, 50, 350, 1340, num_rx=2)}
    for level in ("low", "medium", "medium-a", "high"):
        links[f"{level}_4x2"] = tdl("TDLA30", 4, 2, doppler_hz=500, correlation=level)
    for name in ("TDLA30", "TDLB100", "TDLC300", "TDLC60", "TDLD30", "EPA", "EVA", "ETU"):
        links[name] = tdl(name, doppler_hz=700)
    for name in ("TDL-A", "TDL-B", "TDL-C", "TDL-D", "TDL-E"):
        links[name] = tdl(name, doppler_hz=700, delay_spread=300e-9)
    return links


def _faded(links: list, **options: Any) -> np.ndarray:
    options.setdefault("seed", 7)
    channel = cudsp.fading_channel(links, RATE, **options)
    return channels.run(channel, chirps(sum(link.num_tx for link in links)))[:, KEPT]


def _noise(source: Any, dtype: Any) -> np.ndarray:
    top, sink = gr.top_block(), qa.Sink(dtype)
    top.connect(source, blocks.head(sink.dtype.itemsize, LENGTH), sink)
    top.run()
    return sink.data()[::23]  # dense enough to hold some impulses


def outputs() -> Dict[str, np.ndarray]:
    links = _links()
    found = {f"link_{name}": _faded([link]) for name, link in links.items()}

    pair = [links["EVA"], links["rician"]]
    found["links_summed"] = _faded(pair, noise_power=0.5)
    found["links_apart"] = _faded(pair, noise_power=0.5, phase_noise_std=0.2, combine=False)
    found["seed_0"] = _faded(pair, noise_power=0.5, seed=0)
    found["late_start"] = _faded([*pair, links["train"]], noise_power=0.5, linewidth_hz=100,
                                 seed=2**40 + 1, start_sample=10**10 + 3)
    for name, value in {"noise_power": 4, "phase_noise_std": 0.5, "linewidth_hz": 1000,
                        "frequency_offset_hz": -12345.6}.items():
        found[name] = _faded([links["fixed_2x3"]], **{name: value})

    for name, number in NOISE_TYPES.items():
        found[f"{name}_f"] = _noise(cudsp.noise_source_f(number, 1.5, 7), np.float32)
        if name in ("uniform", "gaussian"):
            found[f"{name}_c"] = _noise(cudsp.noise_source_c(number, 1.5, 0), np.complex64)
    for name, epsilon in (("channel_model", 1), ("channel_model_resampled", 1.001)):
        model = cudsp.channel_model(0.7, 0.01, epsilon, [1, 0.5j], noise_seed=7)
        found[name] = qa.run_block(model, chirps(1)[0])[KEPT]
    return found
