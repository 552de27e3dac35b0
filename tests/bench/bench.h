#pragma once

#include <functional>
#include <string>
#include <vector>

namespace carom::bench {

/// A line of the table: a figure, and what it is measured against in the same run.
struct Row {
    std::string measure;
    std::string unit;
    double value = 0;
    std::string baseline; ///< Empty if there is none.
    double baselineValue = 0;
};

/// What a group of benchmarks is given.
class Bench {
public:
    explicit Bench(bool quick) : quick_(quick) {}

    /// A quick run only shows that the benchmarks work. Its figures mean nothing.
    bool isQuick() const { return quick_; }

    /// `full`, or in a quick run `quick`.
    template <typename T>
    T pick(const T& full, const T& quick) const {
        return quick_ ? quick : full;
    }

    /// The median result of each trial. They take turns, so that a slow spell of the machine hits them alike.
    std::vector<double> medians(const std::vector<std::function<double()>>& trials, int rounds = 9) const;

    /// Adds the row to the table, with the value divided by the baseline's.
    static void report(const Row& row);

private:
    bool quick_;
};

/// Adds a group to the program. Define one at namespace scope: `const Group group("name", function);`
struct Group {
    Group(std::string name, void (*run)(const Bench&));
};

/// The processor time that this thread spends on `task`.
double cpuSeconds(const std::function<void()>& task);

/// Linux then counts the peak from here, so setting up does not show in it.
void forgetPeakMemory();

/// The most resident memory that the whole process has had since.
double peakMegabytes();

} // namespace carom::bench
