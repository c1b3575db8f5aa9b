# SPDX-License-Identifier: GPL-3.0-or-later
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_subdirectory(bench)
add_subdirectory(examples)

# The Python tools live in gnuradio.cudsp.tools. Each gets a launcher for the build tree and one
# to install.
foreach(tool ber channel demo info port)
    set(permissions OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                    WORLD_EXECUTE)
    set(to_package ../python)
    configure_file(launcher.py.in ${PROJECT_BINARY_DIR}/bin/cudsp-${tool} @ONLY
                   FILE_PERMISSIONS ${permissions})
    cudsp_relative_path(to_package ${CMAKE_INSTALL_BINDIR} ${CUDSP_PYTHON_DIR})
    configure_file(launcher.py.in launchers/cudsp-${tool} @ONLY)
    install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/launchers/cudsp-${tool} TYPE BIN)
endforeach()

# Last of all, say what the user must set if the prefix is off Python's or GRC's path.
install(CODE "set(info \"${CMAKE_INSTALL_BINDIR}/cudsp-info\")")
install(CODE [[
    if(NOT DEFINED ENV{DESTDIR} AND NOT CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
        cmake_path(ABSOLUTE_PATH info BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
        execute_process(COMMAND "${info}" --check-paths)
    endif()
]])
