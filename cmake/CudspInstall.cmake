# SPDX-License-Identifier: GPL-3.0-or-later
# Where things are installed, and how they find each other there.

# A folder under the prefix that this Python searches, else the usual site-packages.
execute_process(
    COMMAND ${Python_EXECUTABLE} -c [[
import os, site, sys
prefix = sys.argv[1]
searched = [os.path.relpath(folder, prefix) for folder in site.getsitepackages()]
inside = [folder for folder in searched if folder.startswith("lib")]
print(inside[0] if inside else "lib/python%d.%d/site-packages" % sys.version_info[:2], end="")
]] ${CMAKE_INSTALL_PREFIX}
    OUTPUT_VARIABLE CUDSP_PYTHON_DIR COMMAND_ERROR_IS_FATAL ANY)

# Installs a target that finds our libraries relative to itself, under any prefix.
function(cudsp_install_binary target folder)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE from)
    file(RELATIVE_PATH to_libraries ${from} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}"
                                               INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${target} ${ARGN} DESTINATION ${folder})
endfunction()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gr-cudsp TYPE INCLUDE)
