# SPDX-License-Identifier: GPL-3.0-or-later
# Finds the Python that has GNU Radio, which is often not the first on PATH.

if(NOT CUDSP_HAVE_BLOCKS)
    find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
    return()
endif()

if(Python_EXECUTABLE)
    set(candidates ${Python_EXECUTABLE})
else()
    cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST candidates)
    list(APPEND candidates /usr/bin)
    list(TRANSFORM candidates APPEND /python3)
endif()

foreach(candidate IN LISTS candidates)
    execute_process(COMMAND ${candidate} -c "from gnuradio import gr"
                    RESULT_VARIABLE import_status OUTPUT_QUIET ERROR_QUIET)
    if(import_status EQUAL 0)
        set(Python_EXECUTABLE ${candidate} CACHE FILEPATH "The Python that has GNU Radio")
        break()
    endif()
endforeach()
if(NOT import_status EQUAL 0)
    message(FATAL_ERROR "None of these can run 'from gnuradio import gr': ${candidates}. "
                        "Install GNU Radio, or name its Python with -DPython_EXECUTABLE=...")
endif()

find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
