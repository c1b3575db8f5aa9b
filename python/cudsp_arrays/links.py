# SPDX-License-Identifier: GPL-3.0-or-later
"""What describes a channel's links. gnuradio.cudsp has the same names."""

from ._bindings import (antenna_array, cdl_link, cdl_rays, channel_link, custom_array,
                        custom_link, fixed_link, leo_pass, match_paths, moving_link, profiles,
                        ray_link, replay_link, site_link, tdl_link, train_link, trajectory)
from .path_files import load_paths, save_paths
from .satellites import satellite_ephemeris, satellite_pass

__all__ = ["antenna_array", "cdl_link", "cdl_rays", "channel_link", "custom_array",
           "custom_link", "fixed_link", "leo_pass", "load_paths", "match_paths", "moving_link",
           "profiles", "ray_link", "replay_link", "satellite_ephemeris", "satellite_pass",
           "save_paths", "site_link", "tdl_link", "train_link", "trajectory"]
