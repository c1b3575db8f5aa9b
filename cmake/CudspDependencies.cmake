# SPDX-License-Identifier: GPL-3.0-or-later

# GNU Radio's own Python and test set-up is not used, and would search for a second Python.
set(ENABLE_PYTHON OFF CACHE INTERNAL "")
find_package(Gnuradio 3.10 REQUIRED COMPONENTS blocks fft filter analog channels digital)
find_package(Volk REQUIRED)
find_package(pybind11 CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Boost REQUIRED COMPONENTS filesystem program_options unit_test_framework)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f>=3.3.6)
pkg_check_modules(ZMQ REQUIRED IMPORTED_TARGET libzmq>=4.3)
find_library(FFTW_THREADS_LIBRARY fftw3f_threads HINTS ${FFTW_LIBDIR} REQUIRED)
find_path(DLPACK_INCLUDE_DIR dlpack/dlpack.h REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)
