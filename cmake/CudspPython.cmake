# SPDX-License-Identifier: GPL-3.0-or-later
# Finds the Python that has GNU Radio, which is often not the first on PATH.

if(NOT CUDSP_HAVE_BLOCKS)
    find_package(Python 3.8 REQUIRED COMPONENTS Interpreter Development.Module)
    return()
endif()

function(cudsp_imports_gnuradio result python)
    execute_process(COMMAND ${python} -c "from gnuradio import gr"
                    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
        set(${result} TRUE PARENT_SCOPE)
    else()
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

if(Python_EXECUTABLE)
    set(candidates ${Python_EXECUTABLE})
else()
    cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST candidates)
    list(APPEND candidates /usr/bin)
    list(TRANSFORM candidates APPEND /python3)
endif()

foreach(candidate IN LISTS candidates)
    cudsp_imports_gnuradio(has_gnuradio ${candidate})
    if(has_gnuradio)
        set(Python_EXECUTABLE ${candidate} CACHE FILEPATH "The Python that has GNU Radio")
        break()
    endif()
endforeach()
if(NOT has_gnuradio)
    message(FATAL_ERROR "None of these can run 'from gnuradio import gr': ${candidates}. "
                        "Install GNU Radio, or name its Python with -DPython_EXECUTABLE=...")
endif()

find_package(Python 3.8 REQUIRED COMPONENTS Interpreter Development.Module)
