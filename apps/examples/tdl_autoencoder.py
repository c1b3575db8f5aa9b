# SPDX-License-Identifier: GPL-3.0-or-later
"""Trains a transmitter and a receiver together, through a batch of TDL channels.

The transmitter has a short waveform for each message, and starts with the tones of FSK. The
receiver knows nothing of the channel and gets no pilots. A tone is lost in a fade at its
frequency, so the gradient that comes back through the channel spreads the waveforms over the
band. It needs PyTorch, and uses a GPU if there is one.
"""

import itertools
from typing import Any

import cudsp_arrays
import numpy as np
import torch

MESSAGES, SAMPLES, TAIL = 16, 32, 8
SAMPLE_RATE, BATCH, STEPS = 7.68e6, 256, 400
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Autoencoder(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        cycles = (torch.arange(MESSAGES) + 0.5) / MESSAGES - 0.5
        tones = torch.exp(2j * np.pi * 0.8 * cycles[:, None] * torch.arange(SAMPLES))
        self.waveforms = torch.nn.Parameter(torch.view_as_real(tones))
        self.correlators = torch.nn.Linear(2 * (SAMPLES + TAIL), 2 * 128, bias=False)
        self.decision = torch.nn.Linear(128, MESSAGES)
        link = cudsp_arrays.tdl_link("TDL-C", doppler_hz=100, delay_spread=300e-9)
        self.channel = cudsp_arrays.fading_channel(link, SAMPLE_RATE)
        self.seeds, self.random = itertools.count(), np.random.default_rng(0)

    def forward(self, messages: Any, snr_db: Any) -> Any:
        """Each message meets a new channel, with a delay spread of its own."""
        sent = torch.view_as_complex(self.waveforms)
        sent = sent / sent.abs().square().mean(1, keepdim=True).sqrt()
        latency = self.channel.latency()
        x = torch.nn.functional.pad(sent[messages], (0, latency + TAIL))

        self.channel.reset(seed=next(self.seeds))
        self.channel.set_noise_power(10 ** (-snr_db / 10))
        self.channel.set_delay_spread(self.random.uniform(100e-9, 500e-9, BATCH))
        y = self.channel(x[:, None])[:, 0, latency:]  # [message][antenna][sample]

        y = y / y.abs().square().mean(1, keepdim=True).sqrt()
        rails = self.correlators(torch.view_as_real(y).flatten(1))
        return self.decision(rails.reshape(BATCH, 2, -1).square().sum(1))


def error_rate(model: Autoencoder, snr_db: float, batches: int = 60) -> float:
    with torch.no_grad():
        sent = torch.randint(MESSAGES, (batches, BATCH), device=DEVICE)
        heard = torch.stack([model(messages, snr_db).argmax(1) for messages in sent])
        return (heard != sent).float().mean().item()


def train(learns_waveforms: bool) -> Autoencoder:
    torch.manual_seed(0)
    model = Autoencoder().to(DEVICE)
    model.waveforms.requires_grad_(learns_waveforms)
    optimiser = torch.optim.Adam([{"params": model.waveforms, "lr": 0.05},
                                  {"params": model.correlators.parameters()},
                                  {"params": model.decision.parameters()}], lr=0.005)
    for _ in range(STEPS):
        messages = torch.randint(MESSAGES, (BATCH,), device=DEVICE)
        scores = model(messages, model.random.uniform(0, 10, BATCH))
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(scores, messages).backward()
        optimiser.step()
    return model


def main() -> None:
    for name, learns_waveforms in (("FSK", False), ("learnt waveforms", True)):
        model = train(learns_waveforms)
        rates = (f"{error_rate(model, snr_db):.4f} at {snr_db} dB" for snr_db in (0, 5, 10))
        print(f"{name}: message errors", ", ".join(rates))


if __name__ == "__main__":
    main()
