# SPDX-License-Identifier: GPL-3.0-or-later
"""What setters and reset() have done to an operation, so that it can be built again."""

from typing import Any, Dict, Optional, Tuple

from ._bindings import restart_channel, update_channel

Settings = Dict[Tuple[str, Optional[int]], float]  # by name and link, the latest last


def _put_last(settings: Settings, later: Settings) -> None:
    for key, value in later.items():
        settings.pop(key, None)
        settings[key] = value


class Changes:
    """Only each setting's last value is kept, on either side of the last restart: a frequency
    that is set after the restart keeps the phase that the one before had reached."""

    def __init__(self) -> None:
        self.seed: Optional[int] = None
        self._start_sample: Optional[int] = None
        self._before: Settings = {}
        self._after: Settings = {}
        self.calls: Dict[str, Tuple[Any, ...]] = {}  # the last of each method, the latest last

    def note_call(self, method: str, arguments: Tuple[Any, ...]) -> None:
        self.calls.pop(method, None)
        self.calls[method] = arguments

    def note_setting(self, name: str, link: Optional[int], value: float) -> None:
        _put_last(self._after, {(name, link): value})

    def note_restart(self, seed: Optional[int], start_sample: int) -> None:
        _put_last(self._before, self._after)
        self._after, self._start_sample = {}, start_sample
        self.seed = self.seed if seed is None else seed

    def apply(self, batch: Any, stream: int) -> None:
        def update(settings: Settings) -> None:
            for (name, link), value in settings.items():
                update_channel(batch, stream, name, value, link)

        for method, arguments in self.calls.items():
            batch.invoke(stream, method, arguments)
        update(self._before)
        if self._start_sample is not None:
            restart_channel(batch, stream, self.seed, self._start_sample)
        update(self._after)
