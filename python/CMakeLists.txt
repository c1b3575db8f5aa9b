# SPDX-License-Identifier: GPL-3.0-or-later
# The package is laid out under build/python, so PYTHONPATH=build/python runs it uninstalled.

set(package ${CMAKE_CURRENT_BINARY_DIR}/gnuradio/cudsp)

# Without this, a copy installed in GNU Radio's own folder would be found first, by the tests too.
file(CONFIGURE OUTPUT gnuradio/__init__.py
     CONTENT "__path__ = __import__('pkgutil').extend_path(__path__, __name__)\n")

# Builds FOLDER/bindings as `module`, and lays it out with FOLDER's other files at `place`.
function(cudsp_add_python_package folder place module library)
    file(GLOB bindings CONFIGURE_DEPENDS ${folder}/bindings/*.cc shared/*.cc)
    pybind11_add_module(${module} NO_EXTRAS ${bindings})
    target_include_directories(${module} PRIVATE .)
    target_link_libraries(${module} PRIVATE ${library})
    target_compile_definitions(${module} PRIVATE ${CUDSP_PYBIND11_DEFINITIONS})
    cudsp_build_quickly(${module} 16)
    set_target_properties(${module} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${place})
    cudsp_install_binary(${module} ${CUDSP_PYTHON_DIR}/${place})

    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder}
         ${folder}/*.py ${folder}/*.pyi ${folder}/py.typed)
    foreach(file IN LISTS files)
        configure_file(${folder}/${file} ${place}/${file} COPYONLY)
        cmake_path(GET file PARENT_PATH parent)
        install(FILES ${folder}/${file} DESTINATION ${CUDSP_PYTHON_DIR}/${place}/${parent})
    endforeach()
endfunction()

cudsp_add_python_package(cudsp_arrays cudsp_arrays _bindings gnuradio-cudsp-dsp)
if(NOT CUDSP_HAVE_BLOCKS)
    return()
endif()

cudsp_add_python_package(cudsp gnuradio/cudsp cudsp_python gnuradio-cudsp)
target_include_directories(cudsp_python SYSTEM PRIVATE ${DLPACK_INCLUDE_DIR})
add_dependencies(cudsp_python _bindings)
configure_file(gnuradio-stubs/__init__.pyi gnuradio-stubs/__init__.pyi COPYONLY)
install(DIRECTORY gnuradio-stubs DESTINATION ${CUDSP_PYTHON_DIR})

set(grc_blocks ${PROJECT_SOURCE_DIR}/grc)
set(examples ${PROJECT_SOURCE_DIR}/apps/examples)
configure_file(build_info.ini.in ${package}/build_info.ini @ONLY)
cudsp_relative_path(grc_blocks ${CUDSP_PYTHON_DIR}/gnuradio/cudsp ${CUDSP_GRC_DIR})
cudsp_relative_path(examples ${CUDSP_PYTHON_DIR}/gnuradio/cudsp ${CUDSP_EXAMPLES_DIR})
configure_file(build_info.ini.in installed/build_info.ini @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/installed/build_info.ini
        DESTINATION ${CUDSP_PYTHON_DIR}/gnuradio/cudsp)
