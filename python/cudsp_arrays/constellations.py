# SPDX-License-Identifier: GPL-3.0-or-later
"""The points of GNU Radio's constellation objects. A list of points passes as it is."""

from typing import Any


def _is_object(constellation: Any) -> bool:
    return hasattr(constellation, "pre_diff_code")


def points_of(constellation: Any) -> Any:
    if not _is_object(constellation):
        return constellation
    if constellation.dimensionality() != 1:
        raise ValueError(f"the constellation's dimensionality is "
                         f"{constellation.dimensionality()}; it must be 1")
    return constellation.points()


def coded_points_of(constellation: Any) -> Any:
    """In the order of the numbers that its pre_diff_code gives them."""
    points = points_of(constellation)
    if not _is_object(constellation) or not constellation.apply_pre_diff_code():
        return points
    code = constellation.pre_diff_code()
    if sorted(code) != list(range(len(points))):
        raise ValueError(f"the constellation's pre_diff_code is {code}; it must have each "
                         "point's number once")
    return [points[code.index(number)] for number in range(len(points))]
