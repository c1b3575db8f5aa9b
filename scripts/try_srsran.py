# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs srsRAN 4G through cudsp-channel, and fails unless it behaves. It takes a few minutes.

    try_srsran.py SRSRAN_FOLDER PATH/TO/cudsp-channel

SRSRAN_FOLDER holds its source, and in build/ the programs srsenb, srsue, pdsch_enodeb and
pdsch_ue with ZeroMQ. It uses ports 2000 to 2201, and 5555, on loopback.
"""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator, List, Tuple

import zmq

SRSRAN, TOOL = (Path(one).resolve() for one in sys.argv[1:3])
CELL = Path(__file__).resolve().parents[1] / "apps/examples/two_terminals.yaml"
CONTROL = "tcp://127.0.0.1:5555"
# The signal's power is 0.049, so the SNR is 15 dB less the link's loss.
DOWNLINK = """version: 1
sample_rate: 5.76M
radios:
  enb: {tx: "tcp://127.0.0.1:2000"}
  ue: {rx: "tcp://127.0.0.1:2100", noise_power: 1.55m}
links: [{name: down, from: enb, to: ue}]
"""


@contextlib.contextmanager
def running(log: str, *command: Any) -> Iterator[None]:
    with open(log, "wb") as file, subprocess.Popen(
            ["stdbuf", "-oL", *map(str, command)], stdin=subprocess.PIPE, stdout=file,
            stderr=file, env={**os.environ, "HOME": os.getcwd()}) as process:
        try:
            yield
        finally:
            process.kill()


def found(log: str, pattern: str, count: int = 1) -> List[str]:
    """Waits for so many matches."""
    for _ in range(900):
        if len(matches := re.findall(pattern, Path(log).read_text(errors="replace"))) >= count:
            return matches
        time.sleep(0.2)
    sys.exit(f"no '{pattern}' in {Path(log).resolve()}")


def radio(tx_port: int = 0, rx_port: int = 0) -> str:
    ports = {"tx_port": tx_port, "rx_port": rx_port}
    return "".join(f"{name}=tcp://127.0.0.1:{port}," for name, port in ports.items()
                   if port) + "base_srate=5.76e6"


def station(kind: str, log: str, tx_port: int, rx_port: int, *more: str) -> Any:
    return running(log, SRSRAN / f"build/srs{kind}/src/srs{kind}", f"{kind}.conf", *more,
                   f"--log.filename={log}.trace", "--rf.device_name=zmq",
                   f"--rf.device_args={radio(tx_port, rx_port)}")


def check_access(log: str, delay: int) -> None:
    """A step of timing advance is 3 samples there and back, and the filters add 8 each way."""
    advance, expected = int(found(log, r"Random Access Complete.*ta=(\d+)")[0]), (8
                                                                                  + delay) / 1.5
    print(f"{log}: random access with a timing advance of {advance}, for {expected:.1f}")
    if abs(advance - expected) > 1.5:
        sys.exit("that is not the link's delay")


def try_cell() -> None:
    for example in (*SRSRAN.glob("srsenb/*.conf.example"), SRSRAN / "srsue/ue.conf.example"):
        shutil.copy(example, example.stem)
    with running("cell.log", sys.executable, TOOL, "--scenario", CELL), \
            station("enb", "enb.log", 2000, 2001, "--enb.n_prb=25",
                    "--enb.mme_addr=127.0.0.1"), \
            contextlib.ExitStack() as first:
        first.enter_context(station("ue", "near.log", 2101, 2100))
        check_access("near.log", 0)
        with station("ue", "far.log", 2201, 2200):
            check_access("far.log", 24)
            first.close()
            with station("ue", "restarted.log", 2101, 2100):
                check_access("restarted.log", 0)


def error_rate() -> float:
    """Over the next 100 reports, from pdsch_ue's running totals."""
    def totals() -> Tuple[int, float]:
        rates = found("pdsch_ue.log", r"PDSCH-BLER: *([\d.]+)")
        return len(rates), len(rates) * float(rates[-1]) / 100

    found("pdsch_ue.log", "PDSCH-BLER", totals()[0] + 150)  # it has read half a second ahead
    reports, errors = totals()
    found("pdsch_ue.log", "PDSCH-BLER", reports + 100)
    later_reports, later_errors = totals()
    return (later_errors - errors) / (later_reports - reports)


def try_gain_step() -> None:
    Path("downlink.yaml").write_text(DOWNLINK)
    examples, control = SRSRAN / "build/lib/examples", zmq.Context().socket(zmq.REQ)
    control.connect(CONTROL)
    with running("downlink.log", sys.executable, TOOL, "--scenario", "downlink.yaml",
                 "--control", CONTROL), \
            running("pdsch_enodeb.log", examples / "pdsch_enodeb", "-I", "zmq", "-a",
                    radio(2000),
                    *"-p 25 -c 1 -g 0 -m 13".split()), \
            running("pdsch_ue.log", examples / "pdsch_ue", "-I", "zmq", "-a", radio(0, 2100),
                    *"-f 2400000000 -g 1 -r 1234 -l 1".split()):
        for gain_db in (0, -11, 0):
            control.send_json({"link": "down", "gain_db": gain_db})
            reply, rate = json.loads(control.recv()), error_rate()
            print(f"gain {gain_db} dB from {reply['at']:.2f} s: {rate:.0%} of blocks lost")
            if not (rate > 0.5 if gain_db else rate < 0.05):
                sys.exit("that does not follow the gain")


if __name__ == "__main__":
    os.chdir(tempfile.mkdtemp())
    print(f"logs are in {os.getcwd()}")
    try_cell()
    try_gain_step()
