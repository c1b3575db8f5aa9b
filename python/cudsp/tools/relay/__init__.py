# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a scenario, with its status line and its control address."""
