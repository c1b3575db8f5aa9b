// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/buffers/mirrored_pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <string>
#include <system_error>

namespace gr::cudsp::transport
{

std::shared_ptr<char> map_host_twice(std::size_t bytes)
{
    const auto check = [bytes](bool succeeded) {
        if (!succeeded)
            throw std::system_error(errno, std::generic_category(),
                                    "mapping " + std::to_string(bytes) +
                                        " bytes of host memory");
    };
    int file = memfd_create("cudsp-ring", MFD_CLOEXEC);
    check(file >= 0);
    const std::shared_ptr<int> closer(&file, [](const int* open) { close(*open); });
    check(ftruncate(file, static_cast<off_t>(bytes)) == 0);

    void* range = mmap(nullptr, 2 * bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    check(range != MAP_FAILED);
    std::shared_ptr<char> pages(static_cast<char*>(range),
                                [bytes](char* base) { munmap(base, 2 * bytes); });
    for (char* view : {pages.get(), pages.get() + bytes})
        check(mmap(view, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) ==
              view);
    return pages;
}

} // namespace gr::cudsp::transport
