# SPDX-License-Identifier: GPL-3.0-or-later
# pybind11 modules share classes only if they carry the same tag, which names pybind11's
# internals, the compiler and its ABI. With another tag ours would build, and then fail on
# import with "referenced unknown base type".

# Some builds of GNU Radio, such as conda-forge's, blank parts of the tag. Ours must do the same.
file(READ ${Gnuradio_DIR}/GrPybind.cmake gnuradio_recipe)
string(REGEX MATCHALL "PYBIND11_[A-Z_]+=\"\"" CUDSP_PYBIND11_DEFINITIONS "${gnuradio_recipe}")
list(REMOVE_DUPLICATES CUDSP_PYBIND11_DEFINITIONS)

option(CUDSP_CHECK_ABI "Stop if pybind11 or the compiler differs from GNU Radio's" ON)
if(NOT CUDSP_CHECK_ABI)
    return()
endif()

function(cudsp_pybind11_tag result binary)
    set(pattern "__pybind11_internals_v[A-Za-z0-9_]+")
    file(STRINGS ${binary} found REGEX ${pattern} LIMIT_COUNT 1)
    string(REGEX MATCH ${pattern} found "${found}")
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

execute_process(
    COMMAND ${Python_EXECUTABLE} -c
            "from gnuradio import gr; print(gr.gr_python.__file__, gr.version(), sep=';', end='')"
    OUTPUT_VARIABLE imported COMMAND_ERROR_IS_FATAL ANY)
list(POP_FRONT imported gnuradio_module imported_version)

string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" imported_version "${imported_version}")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" linked_version "${Gnuradio_VERSION}")
if(imported_version AND NOT imported_version VERSION_EQUAL linked_version)
    message(FATAL_ERROR
        "${Python_EXECUTABLE} imports GNU Radio ${imported_version}, but the headers found "
        "through ${Gnuradio_DIR} are those of ${linked_version}. Name a matching pair with "
        "-DPython_EXECUTABLE=... and -DCMAKE_PREFIX_PATH=..., in a fresh build folder.")
endif()

if(NOT CUDSP_MATCHING_PYBIND11 STREQUAL "${pybind11_DIR};${pybind11_VERSION};${gnuradio_module}")
    set(probe ${PROJECT_BINARY_DIR}/CMakeFiles/pybind11_tag)
    list(TRANSFORM CUDSP_PYBIND11_DEFINITIONS REPLACE "(.*)=(.*)" "#define \\1 \\2\n"
         OUTPUT_VARIABLE defines)
    file(WRITE ${probe}.cc ${defines} "#include <pybind11/pybind11.h>\n"
                                      "extern const char tag[] = PYBIND11_INTERNALS_ID;\n")
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(probe_built ${probe} ${probe}.cc
                CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${pybind11_INCLUDE_DIR};${Python_INCLUDE_DIRS}"
                COPY_FILE ${probe}.a OUTPUT_VARIABLE probe_log)
    unset(CMAKE_TRY_COMPILE_TARGET_TYPE)
    if(NOT probe_built)
        message(FATAL_ERROR "pybind11 does not compile with this Python:\n${probe_log}")
    endif()
    cudsp_pybind11_tag(ours ${probe}.a)
    cudsp_pybind11_tag(theirs ${gnuradio_module})
    if(ours AND theirs AND NOT ours STREQUAL theirs)
        message(FATAL_ERROR
            "Python could not load this module beside GNU Radio, which was built with another "
            "pybind11 or compiler:\n  GNU Radio   ${theirs}\n  this build  ${ours}\n"
            "In a fresh build folder, name the pybind11 and compiler that GNU Radio was built "
            "with: -Dpybind11_DIR=... (now ${pybind11_DIR}) and -DCMAKE_CXX_COMPILER=... (now "
            "${CMAKE_CXX_COMPILER}). On Debian they are the packages pybind11-dev and g++; in "
            "conda, install pybind11 into GNU Radio's environment.")
    endif()
    set(CUDSP_MATCHING_PYBIND11 "${pybind11_DIR};${pybind11_VERSION};${gnuradio_module}"
        CACHE INTERNAL "")
endif()
