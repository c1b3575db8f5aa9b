# SPDX-License-Identifier: GPL-3.0-or-later
# Every qa_ file is one ctest test. It exits with 77 when it needs a GPU and has none.

# These run a second time, as simulated_NAME, on the simulated GPU. qa_simulated_* run only there.
set(on_simulated_gpu qa_block_base qa_driver qa_driver_graphs qa_failures qa_functors
    qa_gpu_frames qa_gpu_transport
    qa_banks qa_crowded_graphs qa_conformance qa_fractional_resamplers qa_host_examples
    qa_functor_blocks qa_misuse qa_oscillators qa_plumbing qa_python_blocks qa_random_graphs qa_rejoins
    qa_report qa_spectra qa_transport qa_tuned_bank)
list(APPEND on_simulated_gpu qa_display_tap qa_vector_streams)
list(APPEND on_simulated_gpu qa_channel_files qa_difi qa_file_twins qa_recording_blocks qa_throttle)
list(APPEND on_simulated_gpu qa_basic_block qa_detection qa_gps_example qa_squelch qa_vector_ports)

add_custom_target(cpp-tests)

function(cudsp_add_ctest name labels)
    set(environment CUDSP_BUILD_DIR=${PROJECT_BINARY_DIR} PYTHONDONTWRITEBYTECODE=1
                    CMAKE_COMMAND=${CMAKE_COMMAND} CXX=${CMAKE_CXX_COMPILER})
    if(name MATCHES "^simulated_")
        list(APPEND environment CUDSP_SIMULATED_GPU=1)
    endif()
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        LABELS "${labels}" SKIP_RETURN_CODE 77 TIMEOUT 900
        ENVIRONMENT "${environment}"
        ENVIRONMENT_MODIFICATION
            "PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/python;PYTHONPATH=path_list_prepend:${CMAKE_CURRENT_SOURCE_DIR}/support")
endfunction()

function(cudsp_add_test name prefix labels)
    if(NOT name MATCHES "^qa_simulated_")
        cudsp_add_ctest(${prefix}${name} "${labels}" ${ARGN})
    endif()
    if(name MATCHES "^qa_simulated_" OR name IN_LIST on_simulated_gpu)
        cudsp_add_ctest(simulated_${name} "${labels}" ${ARGN})
    endif()
endfunction()

# Makes one program of the qa_*.cc files in `folder`.
function(cudsp_add_cpp_tests program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/qa_*.cc)
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE cudsp-test-main)
    add_dependencies(cpp-tests ${program})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        cudsp_add_test(${name} cpp_ cpp ${program} -- ${name})
    endforeach()
endfunction()

# Adds the qa_*.py files in this folder. Those named qa_host_* need more than GNU Radio's core
# and NumPy (grcc, Matplotlib, a compiler), and carry the label host-tools. The labels
# packaging and bench mark what `scripts/test --quick` leaves out.
function(cudsp_add_python_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/qa_*.py)
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        set(labels python)
        if(name MATCHES "^qa_host_")
            set(labels host-tools)
        endif()
        if(folder STREQUAL packaging AND NOT name STREQUAL qa_host_generated_files)
            list(APPEND labels packaging)
        elseif(name MATCHES "^qa_bench")
            list(APPEND labels bench)
        endif()
        cudsp_add_test(${name} "" "${labels}" ${Python_EXECUTABLE} ${script})
    endforeach()
endfunction()

add_library(cudsp-simulated-gpu SHARED support/simulated_gpu/late_streams.cc
    support/simulated_gpu/simulated_gpu.cc ${PROJECT_SOURCE_DIR}/lib/transport/buffers/mirrored_pages.cc)
target_compile_options(cudsp-simulated-gpu PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-O1>)
target_include_directories(cudsp-simulated-gpu PUBLIC .)
target_link_libraries(cudsp-simulated-gpu PUBLIC gnuradio-cudsp-dsp)

set(CMAKE_POSITION_INDEPENDENT_CODE OFF) # so that objects and programs can share a header
add_library(cudsp-test-main OBJECT support/main.cc)
target_compile_definitions(cudsp-test-main PUBLIC BOOST_TEST_DYN_LINK)
target_compile_options(cudsp-test-main PUBLIC ${vector_options})
target_include_directories(cudsp-test-main SYSTEM PUBLIC ${RANDOM123_INCLUDE_DIR})
target_link_libraries(cudsp-test-main PUBLIC cudsp-simulated-gpu ${highway}
                                             Boost::unit_test_framework)
target_precompile_headers(cudsp-test-main PRIVATE support/support.h)

foreach(folder dsp dsp/channel dsp/elementwise dsp/filter dsp/frame io)
    string(REPLACE / - program qa-${folder})
    cudsp_add_cpp_tests(${program} ${folder})
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_precompile_headers(${program} REUSE_FROM cudsp-test-main)
endforeach()

if(NOT CUDSP_HAVE_BLOCKS)
    return()
endif()

cudsp_add_cpp_tests(qa-transport transport)
target_link_libraries(qa-transport PRIVATE gnuradio-cudsp gnuradio::gnuradio-blocks)
# The library hides these.
target_sources(qa-transport PRIVATE ../lib/transport/buffers/buffer_plan.cc ../lib/transport/scheduler.cc)
# It hides its rings' type too, against which a sanitizer would check the tests' casts.
target_compile_options(qa-transport PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-sanitize=vptr>)
cudsp_build_quickly(qa-transport 16)
# Its blocks have the names of stock ones that the other files use.
set_source_files_properties(transport/qa_driver_graphs.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CUDSP_HAVE_CUDA)
    target_sources(qa-transport PRIVATE support/test_functors_cuda.cu)
endif()

foreach(folder blocks tools packaging compatibility)
    cudsp_add_python_tests(${folder})
endforeach()
set_tests_properties(qa_gpu_full_card PROPERTIES RUN_SERIAL ON)
