#include "tests/bench/bench.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <map>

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

/// Printed at the end, since Chipmunk writes to standard output too.
std::string& table() {
    static std::string text;
    return text;
}

void addLine(const std::array<std::string, 6>& cells) {
    constexpr std::array<int, 6> widths{-48, -20, 8, -26, 8, 8}; // Negative: flush left.
    for (std::size_t k = 0; k < cells.size(); ++k) {
        const std::string blank(std::max(std::abs(widths[k]) - static_cast<int>(cells[k].size()), 0), ' ');
        table() += "| " + (widths[k] < 0 ? cells[k] + blank : blank + cells[k]) + " ";
    }
    table() += "|\n";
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
            run(Bench(quick));
        }
    }
    std::printf("\n%s", table().c_str());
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

} // namespace carom::bench

int main(int argc, char** argv) {
    return carom::bench::runAll({argv + 1, argv + argc});
}
