# SPDX-License-Identifier: GPL-3.0-or-later
# Turns CUDA on where there is a toolkit. Sets CUDSP_HAVE_CUDA and CUDSP_CUDA_SUMMARY.

set(CUDSP_CUDA AUTO CACHE STRING "Build the CUDA paths: AUTO, ON or OFF")
set(CUDSP_HAVE_CUDA OFF)
set(CUDSP_CUDA_SUMMARY "not in this build")
if(NOT CUDSP_CUDA)
    return()
endif()

find_program(CMAKE_CUDA_COMPILER nvcc HINTS $ENV{CUDA_HOME}/bin PATHS /usr/local/cuda/bin)
set(toolkit_problem "nvcc was not found")
if(CMAKE_CUDA_COMPILER)
    execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --version OUTPUT_VARIABLE nvcc_banner)
    string(REGEX MATCH "release ([0-9.]+)" nvcc_banner "${nvcc_banner}")
    set(toolkit_problem "${CMAKE_CUDA_COMPILER} is release ${CMAKE_MATCH_1}")
    if(CMAKE_MATCH_1 VERSION_GREATER_EQUAL 12)
        set(CUDSP_HAVE_CUDA ON)
    endif()
endif()
if(NOT CUDSP_HAVE_CUDA)
    set(advice "${toolkit_problem}. For the GPU, install CUDA Toolkit 12 or 13, or name its "
               "compiler with -DCMAKE_CUDA_COMPILER=...")
    if(NOT CUDSP_CUDA STREQUAL "AUTO")
        message(FATAL_ERROR ${advice})
    endif()
    message(WARNING "Building for the CPU only: " ${advice})
    return()
endif()

if(NOT CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    # Machine code for the cards in this machine (Hopper if there are none), and PTX that the
    # driver compiles for any other.
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                    OUTPUT_VARIABLE cards ERROR_QUIET)
    execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-code OUTPUT_VARIABLE known)
    string(REGEX MATCHALL "[0-9]+\\.[0-9]" cards "${cards}")
    string(REPLACE "." "" cards "${cards}")
    if(NOT cards)
        set(cards 90)
    endif()
    set(architectures 75-virtual)
    foreach(card IN LISTS cards)
        if(card GREATER_EQUAL 70 AND known MATCHES "sm_${card}\n")
            list(APPEND architectures ${card}-real)
        endif()
    endforeach()
    list(REMOVE_DUPLICATES architectures)
    set(CMAKE_CUDA_ARCHITECTURES ${architectures} CACHE STRING "GPU architectures" FORCE)
endif()

# Left to CMake, a bad list shows only as a compiler that "is not able to compile".
set(asked ${CMAKE_CUDA_ARCHITECTURES})
if(NOT asked)
    set(asked $ENV{CUDAARCHS})
endif()
execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-arch OUTPUT_VARIABLE supported)
string(REGEX MATCHALL "[0-9]+" supported "${supported}")
list(FILTER supported EXCLUDE REGEX "^[56].$")
foreach(architecture IN LISTS asked)
    string(REGEX REPLACE "^([0-9]+)[af]?(-real|-virtual)?$" "\\1" number ${architecture})
    if(NOT number IN_LIST supported AND NOT architecture MATCHES "^(native|all|all-major)$")
        list(SORT supported COMPARE NATURAL)
        list(JOIN supported ", " supported)
        message(FATAL_ERROR
            "CMAKE_CUDA_ARCHITECTURES holds '${architecture}', which cannot be built with "
            "${CMAKE_CUDA_COMPILER}. Choose among ${supported}, or pass "
            "-DCMAKE_CUDA_ARCHITECTURES= to build for the cards in this machine.")
    endif()
endforeach()

set(CMAKE_CUDA_STANDARD 17)
# Linked statically, the runtime lets the library load where there is no driver.
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
enable_language(CUDA)
list(JOIN CMAKE_CUDA_ARCHITECTURES ", " listed)
set(CUDSP_CUDA_SUMMARY "${CMAKE_CUDA_COMPILER_VERSION}, for architectures ${listed}")
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>")
