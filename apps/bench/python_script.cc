// SPDX-License-Identifier: GPL-3.0-or-later
#include "python_script.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>

namespace gr::cudsp::bench
{

std::string run_script(const std::string& python, const std::string& script,
                       const std::vector<std::string>& arguments)
{
    const auto prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "..";
    std::vector<std::string> words{python, "-B", prefix / "share/gr-cudsp/bench" / script};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); i++)
        argv[i] = words[i].data();

    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "making a pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child = 0;
    const int refusal = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    std::string printed;
    char chunk[4096];
    for (ssize_t size = 0; (size = read(ends[0], chunk, sizeof(chunk))) > 0;)
        printed.append(chunk, size);
    close(ends[0]);
    if (refusal)
        throw std::system_error(refusal, std::generic_category(), "starting " + python);
    int status = 0;
    if (waitpid(child, &status, 0) < 0 || status != 0)
        throw std::runtime_error(script + " failed under " + python);
    return printed;
}

} // namespace gr::cudsp::bench
