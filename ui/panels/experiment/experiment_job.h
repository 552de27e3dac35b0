#pragma once

#include "core/base/background.h"
#include "core/io/file_error.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>

namespace carom {

/// Work on another thread, which is cancelled once nobody waits for it.
template <typename Result>
class ExperimentJob {
public:
    ExperimentJob() = default;
    ExperimentJob(const ExperimentJob&) = delete;
    ExperimentJob& operator=(const ExperimentJob&) = delete;
    ~ExperimentJob() {
        cancel();
        std::ranges::for_each(abandoned_, joinIfThread<Result>);
    }

    /// `task` takes a Progress, and must own all that it reads.
    template <typename Task>
    void start(Task task) {
        cancel();
        shared_ = std::make_shared<Shared>();
        result_ = inBackground([shared = shared_, task = std::move(task)] {
            return task([&shared](double fraction) {
                shared->fraction = fraction;
                return platform::giveWay() && !shared->isCancelled;
            });
        });
    }

    void cancel() {
        std::erase_if(abandoned_, [](const std::future<Result>& old) { return !isAtWork(old); });
        if (result_.valid()) {
            shared_->isCancelled = true;
            abandoned_.push_back(std::move(result_));
        }
    }

    /// Also while its result has not been taken.
    bool isPending() const { return result_.valid(); }
    double progress() const { return isPending() ? shared_->fraction.load() : 1; }

    /// Nothing until it is done. Throws what the task threw.
    std::optional<Result> take() {
        return isPending() && !isAtWork(result_) ? std::optional(result_.get()) : std::nullopt;
    }

private:
    struct Shared {
        std::atomic<bool> isCancelled = false;
        std::atomic<double> fraction = 0;
    };

    std::shared_ptr<Shared> shared_;
    std::future<Result> result_;
    std::vector<std::future<Result>> abandoned_;
};

} // namespace carom
