# SPDX-License-Identifier: GPL-3.0-or-later
# What an installation holds besides the binaries; uninstalling; the Debian package.

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gr-cudsp TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
              ${PROJECT_SOURCE_DIR}/packaging/NOTICE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

include(CMakePackageConfigHelpers)
foreach(library gnuradio-cudsp-dsp gnuradio-cudsp)
    if(TARGET ${library})
        install(EXPORT ${library} NAMESPACE gnuradio:: FILE ${library}Targets.cmake
                DESTINATION ${CUDSP_CMAKE_DIR})
    endif()
endforeach()
set(generated ${PROJECT_BINARY_DIR}/package)
configure_file(${CMAKE_CURRENT_LIST_DIR}/gnuradio-cudspConfig.cmake.in
               ${generated}/gnuradio-cudspConfig.cmake @ONLY)
write_basic_package_version_file(${generated}/gnuradio-cudspConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/gnuradio-cudspConfig.cmake
              ${generated}/gnuradio-cudspConfigVersion.cmake DESTINATION ${CUDSP_CMAKE_DIR})

add_custom_target(uninstall
    COMMAND ${CMAKE_COMMAND} -DMANIFEST=${PROJECT_BINARY_DIR}/install_manifest.txt
            -P ${CMAKE_CURRENT_LIST_DIR}/Uninstall.cmake
    VERBATIM)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGING_INSTALL_PREFIX ${CMAKE_INSTALL_PREFIX})
# With a component named, packaging leaves alone the manifest that uninstall reads.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
set(CPACK_PACKAGE_CONTACT "gr-cudsp")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "GNU Radio filters and fading channels for NVIDIA GPUs")
set(CPACK_PACKAGE_DESCRIPTION "Every block also runs on the CPU, and none needs a driver to load.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION comm)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "gnuradio, python3-numpy, python3-tqdm, python3-zmq, python3-yaml, python3-matplotlib, python3-sgp4")
# These compile the Python files on installation, and leave no caches behind on removal.
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/debian/postinst
                                       ${PROJECT_SOURCE_DIR}/packaging/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
