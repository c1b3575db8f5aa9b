# SPDX-License-Identifier: GPL-3.0-or-later
# Removes the files in MANIFEST, and the folders of our own that this empties.
cmake_minimum_required(VERSION 3.22)

if(NOT EXISTS "${MANIFEST}")
    message(FATAL_ERROR "Nothing was installed from this build folder: there is no ${MANIFEST}")
endif()
file(STRINGS "${MANIFEST}" installed ENCODING UTF-8)
list(TRANSFORM installed PREPEND "$ENV{DESTDIR}")

# With their parents, since the prefix itself may be called cudsp.
set(ours "(include|share|doc)/gr-cudsp|cmake/gnuradio-cudsp|(gnuradio|examples)/cudsp|cudsp_arrays")
string(APPEND ours "|gnuradio-stubs")

foreach(path IN LISTS installed)
    message(STATUS "Removing: ${path}")
    execute_process(COMMAND rm -f -- "${path}" COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET path PARENT_PATH folder)
    # Python would import an empty gnuradio/cudsp as a package.
    while(folder MATCHES "/(${ours})(/|$)")
        file(REMOVE_RECURSE "${folder}/__pycache__")
        execute_process(COMMAND rmdir -- "${folder}" ERROR_QUIET)
        cmake_path(GET folder PARENT_PATH folder)
    endwhile()
endforeach()
