# SPDX-License-Identifier: GPL-3.0-or-later
file(GLOB programs CONFIGURE_DEPENDS *.cc)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_executable(example-${name} ${program})
    target_compile_options(example-${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(example-${name} PRIVATE gnuradio-cudsp gnuradio::gnuradio-blocks
                                                  gnuradio::gnuradio-filter)
endforeach()

file(GLOB flowgraphs CONFIGURE_DEPENDS *.grc *.py *.yaml)
install(FILES ${flowgraphs} ${programs} DESTINATION ${CUDSP_EXAMPLES_DIR})
install(DIRECTORY gr-limiter DESTINATION ${CUDSP_EXAMPLES_DIR})
