# SPDX-License-Identifier: GPL-3.0-or-later

function(cudsp_glob_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/qa_[^/]*$")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(cudsp_add_library name)
    add_library(${name} SHARED ${ARGN})
    target_include_directories(${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_compile_features(${name} PUBLIC cxx_std_17)
    # Our copy of the CUDA runtime stays private, so a program may link its own.
    target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
    set_target_properties(${name} PROPERTIES VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR})
    cudsp_install_binary(${name} ${CMAKE_INSTALL_LIBDIR} EXPORT ${name})
endfunction()

# The operations on plain arrays, with no GNU Radio in them.
cudsp_glob_sources(dsp_sources device/*.cc dsp/*.cc)
if(CUDSP_HAVE_CUDA)
    cudsp_glob_sources(cuda_sources device/*.cu dsp/*.cu)
endif()
cudsp_add_library(gnuradio-cudsp-dsp ${dsp_sources} ${cuda_sources})
target_compile_definitions(gnuradio-cudsp-dsp PUBLIC
    $<BUILD_INTERFACE:CUDSP_HAVE_CUDA=$<BOOL:${CUDSP_HAVE_CUDA}>>)
target_include_directories(gnuradio-cudsp-dsp SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_link_libraries(gnuradio-cudsp-dsp
    PRIVATE hwy::hwy Volk::volk Eigen3::Eigen OpenMP::OpenMP_CXX)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Highway picks SSSE3, AVX2 or AVX-512 at run time. SSSE3 as the floor means that no loop
    # has to cope with vectors of one lane.
    set(vector_options $<$<COMPILE_LANGUAGE:CXX>:-mssse3> -DHWY_DISABLED_TARGETS=HWY_SSE4)
    target_compile_options(gnuradio-cudsp-dsp PRIVATE ${vector_options})
endif()

# The GNU Radio blocks. They only steer, so -O1 costs no speed and halves their build time.
cudsp_glob_sources(block_sources transport/*.cc blocks/*.cc)
cudsp_add_library(gnuradio-cudsp ${block_sources})
target_link_libraries(gnuradio-cudsp PUBLIC gnuradio-cudsp-dsp gnuradio::gnuradio-runtime
                                     PRIVATE gnuradio::gnuradio-filter)
target_compile_options(gnuradio-cudsp PRIVATE $<$<CONFIG:Release>:-O1>)

if(CUDSP_TESTS)
    add_library(cudsp-test-main OBJECT testing/main.cc)
    target_compile_definitions(cudsp-test-main PUBLIC BOOST_TEST_DYN_LINK)
    target_compile_options(cudsp-test-main PUBLIC ${vector_options})
    target_include_directories(cudsp-test-main SYSTEM PUBLIC ${RANDOM123_INCLUDE_DIR})
    target_link_libraries(cudsp-test-main PUBLIC gnuradio-cudsp-dsp hwy::hwy
                                                 Boost::unit_test_framework)
endif()
cudsp_add_cpp_tests(device)
cudsp_add_cpp_tests(dsp)
cudsp_add_cpp_tests(transport gnuradio-cudsp gnuradio::gnuradio-blocks)
cudsp_add_cpp_tests(blocks gnuradio-cudsp gnuradio::gnuradio-blocks)
