# SPDX-License-Identifier: GPL-3.0-or-later
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_subdirectory(bench)
