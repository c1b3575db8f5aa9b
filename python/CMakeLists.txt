# SPDX-License-Identifier: GPL-3.0-or-later
# The package is laid out under build/python, so PYTHONPATH=build/python runs it uninstalled.

set(package ${CMAKE_CURRENT_BINARY_DIR}/gnuradio/cudsp)

# Without this, a copy installed in GNU Radio's own folder would be found first, by the tests too.
file(CONFIGURE OUTPUT gnuradio/__init__.py
     CONTENT "__path__ = __import__('pkgutil').extend_path(__path__, __name__)\n")

file(GLOB bindings CONFIGURE_DEPENDS cudsp/bindings/*.cc)
pybind11_add_module(cudsp_python NO_EXTRAS ${bindings})
target_link_libraries(cudsp_python PRIVATE gnuradio-cudsp)
target_compile_definitions(cudsp_python PRIVATE ${CUDSP_PYBIND11_DEFINITIONS})
cudsp_build_quickly(cudsp_python 5)
set_target_properties(cudsp_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
cudsp_install_binary(cudsp_python ${CUDSP_PYTHON_DIR}/gnuradio/cudsp)

file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cudsp cudsp/*.py)
foreach(module IN LISTS modules)
    configure_file(cudsp/${module} ${package}/${module} COPYONLY)
    cmake_path(GET module PARENT_PATH folder)
    install(FILES cudsp/${module} DESTINATION ${CUDSP_PYTHON_DIR}/gnuradio/cudsp/${folder})
endforeach()

set(grc_blocks ${PROJECT_SOURCE_DIR}/grc)
set(examples ${PROJECT_SOURCE_DIR}/apps/examples)
configure_file(build_info.ini.in ${package}/build_info.ini @ONLY)
cudsp_relative_path(grc_blocks ${CUDSP_PYTHON_DIR}/gnuradio/cudsp ${CUDSP_GRC_DIR})
cudsp_relative_path(examples ${CUDSP_PYTHON_DIR}/gnuradio/cudsp ${CUDSP_EXAMPLES_DIR})
configure_file(build_info.ini.in installed/build_info.ini @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/installed/build_info.ini
        DESTINATION ${CUDSP_PYTHON_DIR}/gnuradio/cudsp)
