# SPDX-License-Identifier: GPL-3.0-or-later
# The first two must be those of the environment that will get the package.
python: ["3.12"]
gnuradio_core: ["3.10.12"]
cuda_version: ["12.9"]
c_compiler_version: ["14"]
cxx_compiler_version: ["14"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
