// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/wisdom.h"

#include <fftw3.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <mutex>

namespace gr::cudsp::dsp
{
namespace
{

namespace fs = std::filesystem;

void unguarded(const std::function<void()>& use) { use(); }

std::atomic<planner_guard> others_guard = &unguarded;

/// Empty if the user has no folder for caches. FFTW refuses the wisdom of another version.
fs::path wisdom_file()
{
    const fs::path name = fs::path("gr-cudsp") / (fftwf_version + std::string(".wisdom"));
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches && *caches == '/')
        return caches / name;
    const char* home = std::getenv("HOME");
    return home && *home ? fs::path(home) / ".cache" / name : fs::path();
}

/// Other processes never see half a file. A failure costs only the time to plan again.
void save_wisdom(const fs::path& file)
{
    std::error_code ignored;
    const fs::path draft = file.string() + "." + std::to_string(getpid());
    fs::create_directories(file.parent_path(), ignored);
    if (fftwf_export_wisdom_to_filename(draft.c_str()))
        fs::rename(draft, file, ignored);
    fs::remove(draft, ignored);
}

fftwf_plan timed_plan(const std::function<fftwf_plan(unsigned)>& plan)
{
    const fs::path file = wisdom_file();
    if (file.empty())
        return plan(FFTW_MEASURE);
    fftwf_import_wisdom_from_filename(file.c_str());
    if (fftwf_plan known = plan(FFTW_MEASURE | FFTW_WISDOM_ONLY))
        return known;
    fftwf_plan timed = plan(FFTW_MEASURE);
    fftwf_import_wisdom_from_filename(file.c_str()); // what other processes added meanwhile
    save_wisdom(file);
    return timed;
}

} // namespace

void guard_fftw_planner(planner_guard guard) noexcept { others_guard = guard; }

fftwf_plan plan_with_wisdom(bool is_timed, const std::function<fftwf_plan(unsigned)>& plan)
{
    static std::mutex ours;
    static std::once_flag once;
    const std::lock_guard lock(ours);
    fftwf_plan made = nullptr;
    others_guard.load()([&] {
        std::call_once(once, [] {
            // As GNU Radio does. A planner that was first used without threads refuses GNU
            // Radio's file of wisdom, and GNU Radio then overwrites that file.
            fftwf_init_threads();
            fftwf_make_planner_thread_safe();
        });
        made = is_timed ? timed_plan(plan) : plan(FFTW_ESTIMATE);
    });
    return made;
}

} // namespace gr::cudsp::dsp
