# SPDX-License-Identifier: GPL-3.0-or-later
"""Pictures. Matplotlib is imported only by a tool that draws one."""

import io
from typing import Any

from .staging import StagedFile


def new_figure(width: float, height: float, spared_by: str = "add --no-plot") -> Any:
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise ImportError("a plot needs Matplotlib; install python3-matplotlib, or "
                          f"{spared_by}") from None
    return Figure(figsize=(width, height), dpi=100, constrained_layout=True)


def check_format(figure: Any, file: StagedFile) -> str:
    """The picture format that the file's extension asks for."""
    kind = file.path.suffix[1:].lower() or "png"
    if kind not in figure.canvas.get_supported_filetypes():
        raise ValueError(f"{file.path}: a plot's name must end in .png, .svg or .pdf")
    return kind


def save(figure: Any, file: StagedFile) -> None:
    picture = io.BytesIO()
    figure.savefig(picture, format=check_format(figure, file))
    file.write(picture.getvalue())
