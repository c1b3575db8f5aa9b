# SPDX-License-Identifier: GPL-3.0-or-later
apply: {python: apply, category: Your Own, grc: false}

own_blocks:
  python: [sync_block, decim_block, interp_block, basic_block]
  category: Your Own
  stock: {module: gr}
  grc: false
