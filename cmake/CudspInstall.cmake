# SPDX-License-Identifier: GPL-3.0-or-later
# Where things are installed, and how they find each other there.

if(SKBUILD)
    # A wheel holds the library in its one package.
    set(CUDSP_PYTHON_DIR .)
    set(CMAKE_INSTALL_LIBDIR cudsp_arrays)
elseif(CUDSP_HAVE_PYTHON)
    # A folder under the prefix that this Python searches, else the usual site-packages. Debian's
    # searches only dist-packages under /usr and /usr/local.
    execute_process(
        COMMAND ${Python_EXECUTABLE} -c [[
import os, site, sys
prefix = sys.argv[1]
searched = [os.path.relpath(folder, prefix) for folder in site.getsitepackages()]
inside = [folder for folder in searched if folder.startswith("lib")]
print(inside[0] if inside else "lib/python%d.%d/site-packages" % sys.version_info[:2], end="")
]] ${CMAKE_INSTALL_PREFIX}
        OUTPUT_VARIABLE CUDSP_PYTHON_DIR COMMAND_ERROR_IS_FATAL ANY)
endif()
set(CUDSP_GRC_DIR ${CMAKE_INSTALL_DATADIR}/gnuradio/grc/blocks)
set(CUDSP_EXAMPLES_DIR ${CMAKE_INSTALL_DATADIR}/gnuradio/examples/cudsp)
set(CUDSP_CMAKE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/gnuradio-cudsp)

# The way from one installed folder to another, which holds under any prefix.
function(cudsp_relative_path result from to)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    file(RELATIVE_PATH path ${from} ${to})
    set(${result} ${path} PARENT_SCOPE)
endfunction()

# Installs a target that finds our libraries relative to itself.
function(cudsp_install_binary target folder)
    cudsp_relative_path(to_libraries ${folder} ${CMAKE_INSTALL_LIBDIR})
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}"
                                               INSTALL_RPATH_USE_LINK_PATH ON)
    if(SKBUILD) # a wheel has no symbolic links
        install(TARGETS ${target} LIBRARY DESTINATION ${folder} NAMELINK_SKIP)
    else()
        install(TARGETS ${target} ${ARGN} DESTINATION ${folder})
    endif()
endfunction()
