#pragma once

#include "core/io/output_file.h"

#include <algorithm>
#include <array>
#include <functional>
#include <future>
#include <span>
#include <vector>

namespace carom {

/// Turns rows into text on other threads, a batch at a time, while the caller makes more. Only the caller's
/// thread writes to the file, in the rows' order, so `add` and `finish` throw what a plain write would.
template <typename Row>
class RowWriter {
public:
    /// Appends the rows. Several threads call it at once.
    using Format = std::function<void(std::string&, std::span<const Row>)>;

    /// `rowBytes` is about the longest text of a row, by which the memory is bounded.
    RowWriter(OutputFile& file, std::size_t rowBytes, Format format)
        : file_(file), rowsPerBatch_(std::max<std::size_t>(1, batchBytes / rowBytes)),
          format_(std::move(format)) {}

    void add(const Row& row) {
        Batch& batch = batches_[current_];
        batch.rows.push_back(row);
        if (batch.rows.size() == rowsPerBatch_) {
            handOver(std::launch::async | std::launch::deferred); // Deferred if no thread is to be had.
        }
    }

    /// Writes the rows that still wait. Without it they are dropped.
    void finish() {
        for (std::size_t k = 0; k < batches_.size(); ++k) {
            handOver(std::launch::deferred);
        }
    }

private:
    static constexpr std::size_t batchBytes = 1 << 20;

    struct alignas(64) Batch { // Threads do not share a cache line.
        std::vector<Row> rows;
        std::string text;
        std::future<void> formatting; ///< Last, as its destructor waits for the thread.
    };

    /// Starts on the current batch, and writes the oldest to make room.
    void handOver(std::launch policy) {
        Batch& full = batches_[current_];
        full.formatting = std::async(policy, [this, &full] { format_(full.text, full.rows); });
        current_ = (current_ + 1) % batches_.size();
        if (Batch& oldest = batches_[current_]; oldest.formatting.valid()) {
            oldest.formatting.get();
            file_.write(oldest.text);
            oldest.rows.clear();
            oldest.text.clear();
        }
    }

    OutputFile& file_;
    std::size_t rowsPerBatch_;
    Format format_;
    std::size_t current_ = 0;
    std::array<Batch, 4> batches_;
};

} // namespace carom
