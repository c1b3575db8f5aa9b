# SPDX-License-Identifier: GPL-3.0-or-later
"""Times of recordings, as whole nanoseconds since 1970."""

import re
from datetime import datetime, timedelta, timezone
from typing import Optional

SECOND = 10**9
LEAST_RADIO_DATE = 946684800 * SECOND  # before 2000, rx_time counts from the radio's start
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


def from_datetime(time: datetime) -> int:
    """A time with no zone is UTC."""
    since = time.replace(tzinfo=time.tzinfo or timezone.utc) - _EPOCH
    return since // timedelta(microseconds=1) * 1000


def is_date(time: int) -> bool:
    return from_datetime(datetime.min) <= time <= from_datetime(datetime.max)


def to_datetime(time: int) -> datetime:
    return _EPOCH + timedelta(microseconds=time // 1000)


def from_text(text: str) -> Optional[int]:
    found = re.fullmatch(r"(.{19})(\.\d+)?(?:Z|([+-]\d\d:\d\d))?", text.strip().upper())
    try:
        return None if not found else (
            from_datetime(datetime.fromisoformat(found[1] + (found[3] or "")))
            + round(float(found[2] or 0) * SECOND))
    except ValueError:
        return None


def to_text(time: int) -> str:
    """As SigMF's core:datetime."""
    fraction = f".{time % SECOND:09}".rstrip("0").rstrip(".")
    return f"{to_datetime(time).isoformat()[:19]}{fraction}Z"
