# SPDX-License-Identifier: GPL-3.0-or-later
file(GLOB descriptors CONFIGURE_DEPENDS *.yml)
install(FILES ${descriptors} DESTINATION ${CUDSP_GRC_DIR})
