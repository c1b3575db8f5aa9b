# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps a display right when its menus ask for more than its Display Tap passes."""

import sys
from typing import Any, Callable, List

_POLL_MILLISECONDS = 200


def _triggers(display: Any) -> bool:
    """Only the menu tells: the sinks have no getter for their trigger."""
    from PyQt5 import QtWidgets, sip
    wrap: Any = sip.wrapinstance  # whose stub takes no QWidget
    window = wrap(display.qwidget(), QtWidgets.QWidget)
    return any(action.isChecked() and action.text() in ("Auto", "Normal", "Tag")
               for menu in window.findChildren(QtWidgets.QMenu) if menu.title() == "Mode"
               for action in menu.actions())


def _settings(display: Any) -> List[float]:
    """Those that a tap's frame was chosen for. It follows a Frequency Sink's size itself."""
    if type(display).__name__.startswith("freq_sink"):
        return []
    return [getattr(display, name)() for name in ("nsamps", "fft_size", "average")
            if hasattr(display, name)]


def follow_menus(tap: Any, find_display: Callable[[], Any]) -> None:
    """Has a display_tap pass all items once its display triggers, or changes its size.

    find_display: returns the stock sink behind the tap. It is first called when Qt runs."""
    if "PyQt5.QtWidgets" not in sys.modules:  # then there is no display, and perhaps no Qt
        return
    from PyQt5 import QtCore
    at_first: List[List[float]] = []
    is_open = False

    def look() -> None:
        nonlocal is_open
        if (display := find_display()) is None:
            return
        at_first[:] = at_first or [_settings(display)]
        is_open = is_open or _settings(display) != at_first[0] or _triggers(display)
        if is_open:  # for good, since the display's frames are no longer in step with ours
            tap.set_update_time(0)

    tap._menu_timer = QtCore.QTimer()
    tap._menu_timer.timeout.connect(look)
    tap._menu_timer.start(_POLL_MILLISECONDS)
