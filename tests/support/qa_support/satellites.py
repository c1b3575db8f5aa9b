# SPDX-License-Identifier: GPL-3.0-or-later
"""Element sets from the test cases of Vallado and others, Revisiting Spacetrack Report #3."""

LOW = ["1 28057U 03049A   06177.78615833  .00000060  00000-0  35940-4 0  1836",
       "2 28057  98.4283 247.6961 0000884  88.1964 271.9322 14.35478080140550"]
GEOSTATIONARY = ["1 28626U 05008A   06176.46683397 -.00000205  00000-0  10000-3 0  2190",
                 "2 28626   0.0019 286.9433 0000335  13.7918  55.6504  1.00270176  4891"]
MUNICH, START = (48.15, 11.57), "2006-06-26T20:41:00Z"  # LOW is overhead 300 s later
