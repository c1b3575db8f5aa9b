# SPDX-License-Identifier: GPL-3.0-or-later
file(GLOB descriptors CONFIGURE_DEPENDS *.yml)
install(FILES ${descriptors} DESTINATION ${CMAKE_INSTALL_DATADIR}/gnuradio/grc/blocks)
