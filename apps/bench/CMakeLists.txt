# SPDX-License-Identifier: GPL-3.0-or-later
file(GLOB sources CONFIGURE_DEPENDS *.cc cases/*.cc)
if(CUDSP_HAVE_CUDA)
    list(APPEND sources ceiling/multiply_add_cuda.cu)
endif()
# Built only when it is named, and installed if it was built.
add_executable(cudsp-bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(cudsp-bench PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
cudsp_build_quickly(cudsp-bench 32)
target_link_libraries(cudsp-bench PRIVATE gnuradio-cudsp Boost::program_options
    nlohmann_json::nlohmann_json
    gnuradio::gnuradio-blocks gnuradio::gnuradio-filter gnuradio::gnuradio-analog
    gnuradio::gnuradio-fft gnuradio::gnuradio-channels gnuradio::gnuradio-digital
    gnuradio::gnuradio-network)
cudsp_install_binary(cudsp-bench ${CMAKE_INSTALL_BINDIR} OPTIONAL)
install(CODE [[
    if(NOT EXISTS "$<TARGET_FILE:cudsp-bench>")
        message(STATUS "Not installing cudsp-bench. To have it, build the target cudsp-bench.")
    endif()
]])

# For time_radios.py.
add_executable(cudsp-mock-rfsim EXCLUDE_FROM_ALL radios/mock_rfsim.cc)
target_compile_features(cudsp-mock-rfsim PRIVATE cxx_std_17)
target_link_options(cudsp-mock-rfsim PRIVATE -pthread)
add_dependencies(cudsp-bench cudsp-mock-rfsim)
cudsp_install_binary(cudsp-mock-rfsim ${CMAKE_INSTALL_BINDIR} OPTIONAL)

# The program finds its scripts at ../share/gr-cudsp/bench, in the build tree too.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.py peers/*.py)
foreach(script IN LISTS scripts)
    configure_file(${script} ${PROJECT_BINARY_DIR}/share/gr-cudsp/bench/${script} COPYONLY)
    cmake_path(GET script PARENT_PATH folder)
    install(FILES ${script} DESTINATION share/gr-cudsp/bench/${folder})
endforeach()
