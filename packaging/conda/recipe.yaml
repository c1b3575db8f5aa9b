# SPDX-License-Identifier: GPL-3.0-or-later
# For rattler-build. variants.yaml has the versions that it is built against.
package:
  name: gnuradio-cudsp
  version: 0.3.0

source:
  path: ../..

build:
  skip: not linux
  script:
    env:
      CUDSP_CMAKE_OPTIONS: ${{ env.get("CUDSP_CMAKE_OPTIONS", default="") }} # scripts/package's
    content:
      - unset CUDAARCHS # conda-forge's list starts with cards that are too old
      - >-
        cmake -B build -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX="$PREFIX"
        -DPython_EXECUTABLE="$PYTHON" -DCMAKE_CUDA_COMPILER="$BUILD_PREFIX/bin/nvcc"
        -DCUDSP_CUDA=ON -DCUDSP_CARDS=all -DCUDSP_TESTS=OFF $CUDSP_CMAKE_OPTIONS
      - cmake --build build --target all cudsp-bench --parallel "$CPU_COUNT"
      - cmake --install build --strip

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cuda-nvcc
    - cuda-version ${{ cuda_version }}.*
    - cmake
    - git # for Random123, which conda-forge lacks
    - ninja
    - pkg-config
  host:
    - gnuradio-core
    - python
    - pybind11
    - pybind11-abi
    - dlpack
    - eigen
    - fftw
    - fmt
    - libboost-devel
    - libhwy
    - nlohmann_json
    - spdlog
    - volk
    - zeromq
  run:
    - cuda-version ${{ (cuda_version | split('.'))[0] }}.*
    - libcufft
    - matplotlib-base
    - numpy
    - python
    - pyyaml
    - pyzmq
    - sgp4
    - tqdm

tests:
  - script:
      - cudsp-info
      - cudsp-bench --help
      - cudsp-demo --plot demo.png
      - cudsp-ber --bits 100k --no-plot

about:
  license: GPL-3.0-or-later
  license_file: [LICENSE, packaging/NOTICE]
  summary: GNU Radio blocks and MIMO fading channels for NVIDIA GPUs
