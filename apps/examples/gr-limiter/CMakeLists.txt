# SPDX-License-Identifier: GPL-3.0-or-later
# A module of your own: one block from a functor, and one with a kernel. Build it against an
# installed gr-cudsp, with -DCMAKE_PREFIX_PATH=PREFIX if CMake does not search there.
cmake_minimum_required(VERSION 3.22)
project(gr-limiter LANGUAGES C CXX)

find_package(Gnuradio 3.10 REQUIRED COMPONENTS blocks)
find_package(gnuradio-cudsp REQUIRED)

set(CMAKE_CUDA_ARCHITECTURES 75-virtual CACHE STRING "GPU architectures")

add_library(limiter SHARED limiter.cc)
target_link_libraries(limiter PUBLIC gnuradio::gnuradio-cudsp)

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
    enable_language(CUDA)
    # nvcc must not see GNU Radio's headers or options, so its files are a target of their own.
    add_library(limiter-kernels OBJECT kernels.cu)
    target_compile_options(limiter-kernels PRIVATE --expt-relaxed-constexpr)
    target_link_libraries(limiter-kernels PRIVATE gnuradio::gnuradio-cudsp-dsp)
    set_target_properties(limiter-kernels PROPERTIES POSITION_INDEPENDENT_CODE ON CUDA_STANDARD 17)
    target_link_libraries(limiter PRIVATE limiter-kernels)
    target_compile_definitions(limiter PRIVATE LIMITER_HAS_CUDA)
endif()

add_executable(limit_peaks limit_peaks.cc)
target_link_libraries(limit_peaks PRIVATE limiter gnuradio::gnuradio-blocks)
