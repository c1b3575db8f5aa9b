# SPDX-License-Identifier: GPL-3.0-or-later
# The package is laid out under build/python, so PYTHONPATH=build/python runs it uninstalled.

set(package ${CMAKE_CURRENT_BINARY_DIR}/gnuradio/cudsp)

file(GLOB bindings CONFIGURE_DEPENDS cudsp/bindings/*.cc)
pybind11_add_module(cudsp_python NO_EXTRAS ${bindings})
target_link_libraries(cudsp_python PRIVATE gnuradio-cudsp)
target_compile_options(cudsp_python PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(cudsp_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
cudsp_install_binary(cudsp_python ${CUDSP_PYTHON_DIR}/gnuradio/cudsp)

file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cudsp cudsp/*.py)
list(FILTER modules EXCLUDE REGEX "(^|/)qa_")
foreach(module IN LISTS modules)
    configure_file(cudsp/${module} ${package}/${module} COPYONLY)
    cmake_path(GET module PARENT_PATH folder)
    install(FILES cudsp/${module} DESTINATION ${CUDSP_PYTHON_DIR}/gnuradio/cudsp/${folder})
endforeach()

cudsp_add_python_tests(cudsp)
