# SPDX-License-Identifier: GPL-3.0-or-later
# What keeps builds short.

# ccache, where it is installed. Checkouts in different folders share its results.
find_program(CUDSP_CCACHE ccache)
if(CUDSP_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness is what ccache's manual asks for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CUDSP_CCACHE})
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

# For code that only steers GNU Radio, most of whose build time is the headers' and the
# optimiser's. -O1 costs it no speed, and its files are compiled `batch` at a time, so their
# private names must differ.
set(CUDSP_STEERING -O1 CACHE STRING "The optimisation of the code that only steers")
mark_as_advanced(CUDSP_STEERING)
function(cudsp_build_quickly target batch)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:${CUDSP_STEERING}>)
    # GCC spends a tenth of the time on such files in collecting garbage, unless it has 512 MiB.
    target_compile_options(${target} PRIVATE
        $<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=524288>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch})
endfunction()

# Compiles the C++ files of `target` that match `pattern` as one, at the usual optimisation. They
# then share the work on templates such as Eigen's, and their private names must differ.
function(cudsp_join_cxx target name pattern)
    get_target_property(members ${target} SOURCES)
    list(FILTER members INCLUDE REGEX "${pattern}.*\\.cc$")
    set_source_files_properties(${members} PROPERTIES UNITY_GROUP ${name})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# The same for nvcc, which spends over 2 s on a file's headers; CMake does it only from 3.31.
# This replaces the `cuda_sources` that match `pattern` by one file that includes them.
function(cudsp_join_cuda name pattern)
    set(members ${cuda_sources})
    list(FILTER members INCLUDE REGEX ${pattern})
    list(FILTER cuda_sources EXCLUDE REGEX ${pattern})
    list(TRANSFORM members REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" includes ${members})
    file(CONFIGURE OUTPUT ${name}.cu CONTENT "${includes}")
    set(cuda_sources ${cuda_sources} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cu PARENT_SCOPE)
endfunction()

# nvcc's level is that of the host's side alone, which only steers too.
string(REPLACE -O3 -O1 CMAKE_CUDA_FLAGS_RELEASE "${CMAKE_CUDA_FLAGS_RELEASE}")
