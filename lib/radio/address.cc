// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/address.h"

#include "core/arguments.h"
#include "io/owned_descriptor.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <stdexcept>

namespace gr::cudsp::radio
{
namespace
{

/// The errno of `call`, which is bind() or connect(), on a new datagram socket; 0 if it works.
template <class Call, class Address>
int error_of_trial(Call call, int family, const Address& address)
{
    const io::owned_descriptor trial(socket(family, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    const auto* const place = reinterpret_cast<const sockaddr*>(&address);
    return trial.get() < 0 || call(trial.get(), place, sizeof(address)) ? errno : 0;
}

/// ZeroMQ looks no name up where it listens.
bool is_of_this_machine(const std::string& host)
{
    sockaddr_in numeric{};
    numeric.sin_family = AF_INET;
    if (inet_aton(host.c_str(), &numeric.sin_addr))
        return error_of_trial(::bind, AF_INET, numeric) != EADDRNOTAVAIL;
    return host == "*" || if_nametoindex(host.c_str());
}

/// The name is not looked up, since a container's exists only while it runs.
bool can_be_a_host(const std::string& host)
{
    in_addr numeric{};
    if (host.find_first_not_of("0123456789.") == std::string::npos)
        return inet_aton(host.c_str(), &numeric);
    return std::isalnum(static_cast<unsigned char>(host[0])) &&
           std::all_of(host.begin(), host.end(), [](unsigned char one) {
               return std::isalnum(one) || one == '.' || one == '-' || one == '_';
           });
}

std::string checked_tcp(const std::string& address, std::size_t start, bool listens)
{
    // ZeroMQ would take a port past the last as some other.
    const std::size_t colon = address.rfind(':');
    const char* const end = address.data() + address.size();
    std::uint16_t port = 0;
    if (std::from_chars(address.data() + colon + 1, end, port).ptr != end || !port)
        dsp::reject("the port of " + address, "not valid", "from 1 to 65535");

    // SOURCE;HOST chooses the interface from which to connect.
    if (const std::size_t source_end = address.rfind(';', colon);
        !listens && source_end != std::string::npos)
        start = source_end + 1;
    const std::string host = address.substr(start, colon - start);
    if (host == (listens ? "localhost" : "*"))
        return address.substr(0, start) + "127.0.0.1" + address.substr(colon);
    if (!(listens ? is_of_this_machine(host) : can_be_a_host(host)))
        dsp::reject("the host of " + address, "'" + host + "'",
                    listens ? "one of this machine's IPv4 addresses or interfaces, localhost "
                              "or *, since this end listens"
                            : "a host name or an IPv4 address");
    return address;
}

/// ZeroMQ removes whatever has the name at which it is to listen.
void check_ipc(const std::string& address, const std::string& path, bool listens)
{
    sockaddr_un local{};
    local.sun_family = AF_UNIX;
    if (path.empty() || path[0] == '*' || path.size() >= sizeof(local.sun_path))
        dsp::reject("the path of " + address, "not valid",
                    "a name of 1 to " + std::to_string(sizeof(local.sun_path) - 1) + " bytes");
    path.copy(local.sun_path, path.size());
    const auto refuse = [&](const std::string& why) {
        throw std::invalid_argument(address + ": " + why);
    };

    struct stat found = {};
    const bool exists = !(listens ? lstat : stat)(path.c_str(), &found);
    if (exists && !S_ISSOCK(found.st_mode))
        refuse(path + " exists and is not a socket; choose another path");
    if (!listens)
        return;
    // Only a socket that nobody holds refuses a datagram socket. A listener has the wrong type,
    // and never learns of the attempt.
    if (exists && error_of_trial(::connect, AF_UNIX, local) != ECONNREFUSED)
        refuse(std::strerror(EADDRINUSE));
    const bool is_abstract = path[0] == '@';
    const std::string folder = path.substr(0, path.rfind('/') + 1) + ".";
    if (!is_abstract && access(folder.c_str(), W_OK | X_OK))
        refuse(std::strerror(errno));
}

} // namespace

std::string checked_address(const std::string& address, bool listens)
{
    const std::string scheme = address.substr(0, std::strlen("tcp://"));
    if (scheme == "tcp://")
        return checked_tcp(address, scheme.size(), listens);
    if (scheme != "ipc://")
        throw std::invalid_argument(address + ": an address is tcp://HOST:PORT or ipc://PATH");
    check_ipc(address, address.substr(scheme.size()), listens);
    return address;
}

host_and_port checked_host_and_port(const std::string& address, bool listens)
{
    if (std::count(address.begin(), address.end(), ':') != 1 ||
        address.find_first_of(";/") != std::string::npos)
        throw std::invalid_argument(address +
                                    ": an address is HOST:PORT, as in 127.0.0.1:4043");
    const std::string checked = checked_tcp(address, 0, listens);
    const std::size_t colon = checked.rfind(':');
    host_and_port ours{checked.substr(0, colon), checked.substr(colon + 1)};
    if (listens && if_nametoindex(ours.host.c_str()))
        dsp::reject("the host of " + address, "an interface", "that interface's IPv4 address");
    if (ours.host == "*")
        ours.host = "0.0.0.0";
    return ours;
}

} // namespace gr::cudsp::radio
