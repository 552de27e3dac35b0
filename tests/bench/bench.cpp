#include "tests/bench/bench.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <malloc.h>
#include <map>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace carom::bench {
namespace {

std::map<std::string, void (*)(const Bench&)>& groups() {
    static std::map<std::string, void (*)(const Bench&)> all;
    return all;
}

double threadSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// Three digits, with no exponent.
std::string figure(double value) {
    const int decimals =
        value > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 6) : 0;
    std::string text(40, '\0');
    text.resize(std::min<std::size_t>(std::snprintf(text.data(), text.size(), "%.*f", decimals, value), 39));
    return text;
}

/// Every group's process adds to it. Printed at the end, since Chipmunk writes to standard output too.
std::FILE* table() {
    static std::FILE* const file = std::tmpfile();
    if (file == nullptr) {
        throw std::system_error(errno, std::generic_category(), "The table needs a temporary file");
    }
    return file;
}

void addLine(const std::array<std::string, 6>& cells) {
    constexpr std::array<int, 6> widths{-48, -20, 8, -26, 8, 8}; // Negative: flush left.
    std::string line;
    for (std::size_t k = 0; k < cells.size(); ++k) {
        const std::string blank(std::max(std::abs(widths[k]) - static_cast<int>(cells[k].size()), 0), ' ');
        line += "| " + (widths[k] < 0 ? cells[k] + blank : blank + cells[k]) + " ";
    }
    std::fputs((line + "|\n").c_str(), table());
}

/// In a process of its own, so that the memory that one group leaves behind does not count against the next.
bool runApart(void (*run)(const Bench&), const Bench& bench) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        run(bench);
        std::exit(0);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int usage() {
    std::fputs("Usage: carom-bench [--quick] [--only GROUP]...\nThe groups are:", stderr);
    for (const auto& [name, run] : groups()) {
        std::fprintf(stderr, " %s", name.c_str());
    }
    std::fputs("\n", stderr);
    return 2;
}

int runAll(const std::vector<std::string>& arguments) {
    bool quick = false;
    std::vector<std::string> chosen;
    for (std::size_t k = 0; k < arguments.size(); ++k) {
        if (arguments[k] == "--quick") {
            quick = true;
        } else if (arguments[k] == "--only" && k + 1 < arguments.size() &&
                   groups().contains(arguments[k + 1])) {
            chosen.push_back(arguments[++k]);
        } else {
            return usage();
        }
    }
    if (quick) {
        std::puts("A quick run on small scenes: it shows only that the benchmarks work.");
    }
    addLine({"Measure", "Unit", "Carom", "Against", "Figure", "Ratio"});
    addLine({"---", "---", "--:", "---", "--:", "--:"});
    for (const auto& [name, run] : groups()) {
        if (chosen.empty() || std::ranges::find(chosen, name) != chosen.end()) {
            std::fprintf(stderr, "Measuring %s\n", name.c_str());
            if (!runApart(run, Bench(quick))) {
                std::fprintf(stderr, "The group %s failed.\n", name.c_str());
                return 1;
            }
        }
    }
    std::puts("");
    std::fseek(table(), 0, SEEK_SET);
    for (int letter = std::fgetc(table()); letter != EOF; letter = std::fgetc(table())) {
        std::putchar(letter);
    }
    return 0;
}

} // namespace

std::vector<double> Bench::medians(const std::vector<std::function<double()>>& trials, int rounds) const {
    std::vector<std::vector<double>> results(trials.size());
    for (int round = 0; round < pick(rounds, 1); ++round) {
        for (std::size_t k = 0; k < trials.size(); ++k) {
            results[k].push_back(trials[k]());
        }
    }
    std::vector<double> middles;
    for (std::vector<double>& values : results) {
        std::ranges::sort(values);
        middles.push_back(values[values.size() / 2]);
    }
    return middles;
}

void Bench::report(const Row& row) {
    const bool compared = !row.baseline.empty();
    addLine({row.measure, row.unit, figure(row.value), row.baseline,
             compared ? figure(row.baselineValue) : "",
             compared ? figure(row.value / row.baselineValue) : ""});
}

Group::Group(std::string name, void (*run)(const Bench&)) {
    groups().emplace(std::move(name), run);
}

double cpuSeconds(const std::function<void()>& task) {
    const double start = threadSeconds();
    task();
    return std::max(threadSeconds() - start, 1e-9);
}

void forgetPeakMemory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

} // namespace carom::bench

int main(int argc, char** argv) {
    return carom::bench::runAll({argv + 1, argv + argc});
}
