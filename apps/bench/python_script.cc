// SPDX-License-Identifier: GPL-3.0-or-later
#include "python_script.h"

#include <boost/algorithm/string/replace.hpp>

#include <cstdio>
#include <filesystem>

namespace gr::cudsp::bench
{
namespace
{

std::string shell_word(const std::string& text)
{
    return " '" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

} // namespace

// Not by Boost.Process, which has no interface that both 1.74 and 1.88 accept.
std::string run_script(const std::string& python, const std::string& script,
                       const std::vector<std::string>& arguments)
{
    const auto prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "..";
    std::string command =
        shell_word(python) + " -B" + shell_word(prefix / "share/gr-cudsp/bench" / script);
    for (const std::string& argument : arguments)
        command += shell_word(argument);

    std::FILE* output = popen(command.c_str(), "r");
    std::string printed;
    for (int letter = 0; output && (letter = std::fgetc(output)) != EOF;)
        printed += char(letter);
    if (!output || pclose(output) != 0)
        throw std::runtime_error(script + " failed under " + python);
    return printed;
}

} // namespace gr::cudsp::bench
