#include "core/experiment/sweep.h"

#include "core/base/background.h"
#include "core/base/phrase.h"
#include "core/base/round_numbers.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <thread>

namespace carom {

double SweepRange::valueAt(std::uint64_t place) const {
    if (place == 0 || place + 1 == count) {
        return place == 0 ? from : to;
    }
    const double share = static_cast<double>(place) / static_cast<double>(count - 1);
    const double value = isLogarithmic ? from * std::pow(to / from, share) : from * (1 - share) + to * share;
    // Without the rounding of the step, so that a table reads 0.3 and 0.
    const bool isZero = !isLogarithmic && std::abs(value) < 1e-15 * std::abs(from);
    return isZero ? 0 : roundedToDigits(value, 14);
}

Sweep::Sweep(Experiment experiment, std::vector<SweepRange> ranges, TrialBudget budget)
    : experiment_(std::move(experiment)), ranges_(std::move(ranges)), budget_(budget) {
    experiment_.check();
    std::uint64_t trials = 1;
    for (std::size_t k = 0; k < ranges_.size(); ++k) {
        const SweepRange& range = ranges_[k];
        const Input& input = experiment_.inputs[k];
        input.check(range.from);
        input.check(range.to);
        if (range.count < (range.from == range.to ? 1U : 2U)) {
            throw BadQuestion(phrase("Core", "%1 needs at least 2 values.").with(input.name));
        }
        if (range.isLogarithmic && !(range.to / range.from > 0 && range.from != 0)) {
            throw BadQuestion(phrase("Core", "%1 cannot pass 0 in equal ratios.").with(input.name));
        }
        if (range.count > mostSweepTrials / trials) {
            throw BadQuestion(phrase("Core", "The sweep has more trials than the limit of 1,000,000."));
        }
        trials *= range.count;
    }
    ends_.resize(static_cast<std::size_t>(trials));
    outputs_.resize(size() * experiment_.outputs.size());
}

std::vector<double> Sweep::inputsAt(std::size_t trial) const {
    std::vector<double> values(ranges_.size());
    for (std::size_t k = values.size(); k-- > 0; trial /= ranges_[k].count) {
        values[k] = ranges_[k].valueAt(trial % ranges_[k].count);
    }
    return values;
}

std::span<const double> Sweep::outputsAt(std::size_t trial) const {
    return std::span(outputs_).subspan(trial * experiment_.outputs.size(), experiment_.outputs.size());
}

bool Sweep::step(const Experiment& own, const Poll& poll) {
    const std::size_t place = begun_++;
    if (place >= size()) {
        return false;
    }
    const Trial trial = runTrial(own, inputsAt(place), poll, budget_);
    ends_[place] = trial.end;
    std::ranges::transform(trial.outputs, outputs_.data() + place * trial.outputs.size(), &Measured::value);
    return true;
}

void Sweep::run(const Progress& progress, unsigned threads) {
    threads = threads > 0 ? threads : std::thread::hardware_concurrency();
    std::atomic<bool> isCancelled = false;
    const Poll listen = [&] {
        if (isCancelled) {
            throw Cancelled();
        }
    };
    const Poll tell = [&] {
        report(progress, static_cast<double>(std::min(begun_.load(), size())) / static_cast<double>(size()));
    };
    std::vector<std::future<void>> helpers; // Each waits for its thread as it goes.
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(threads, size())) {
            helpers.push_back(std::async(std::launch::async, [this, &listen, own = experiment_] {
                while (step(own, listen)) {
                }
            }));
        }
        while (step(tell)) {
        }
        for (std::future<void>& helper : helpers) {
            while (isAtWork(helper, 20)) {
                tell();
            }
            helper.get();
        }
    } catch (...) {
        isCancelled = true;
        throw;
    }
}

void Sweep::writeCsv(const std::function<void(std::string_view)>& write) const {
    std::string row;
    for (const Input& input : experiment_.inputs) {
        row += csvText(input.name, ',') + ',';
    }
    for (const Output& output : experiment_.outputs) {
        row += csvText(output.name(), ',') + ',';
    }
    const auto addCells = [&row](std::span<const double> values) {
        for (const double value : values) {
            if (!std::isnan(value)) {
                appendNumber(row, value);
            }
            row += ',';
        }
    };
    for (std::size_t trial = 0; trial <= size(); ++trial) {
        row.back() = '\n';
        write(row);
        row.clear();
        if (trial < size()) {
            addCells(inputsAt(trial));
            addCells(outputsAt(trial));
        }
    }
}

} // namespace carom
