# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the other scripts: installs what is missing and builds in build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

build_packages=(g++ cmake ninja-build pkg-config gnuradio gnuradio-dev libvolk2-dev pybind11-dev
    libhwy-dev librandom123-dev libeigen3-dev libboost-program-options-dev libboost-test-dev
    libboost-filesystem-dev nlohmann-json3-dev libfftw3-dev libdlpack-dev libzmq3-dev
    python3-dev python3-numpy python3-matplotlib python3-tqdm python3-zmq python3-yaml
    gir1.2-gtk-3.0)
test_packages=(python3-scipy python3-torch python3-distributed
    make parallel dpkg-dev file xvfb)

# The names are Debian 12's. Elsewhere, or with GNU Radio from conda, CMake says what is missing.
install_packages() {
    if ! grep -qsx VERSION_CODENAME=bookworm /etc/os-release ||
        [ -x "${CONDA_PREFIX:-/nonexistent}/bin/gnuradio-config-info" ]; then
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    if [ ${#missing[@]} = 0 ]; then
        return
    fi
    echo "Installing missing Debian packages: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build FOLDER TARGET [CMAKE OPTIONS...]
build() {
    local folder=$root/$1 target=$2
    shift 2
    if [ $# != 0 ] || { [ ! -e "$folder/build.ninja" ] && [ ! -e "$folder/Makefile" ]; }; then
        CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
    fi
    cmake --build "$folder" --target "$target" --parallel "$jobs"
}
