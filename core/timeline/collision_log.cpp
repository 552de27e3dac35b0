#include "core/timeline/collision_log.h"

namespace carom {
namespace {

constexpr std::uint64_t pageRows = 256;
constexpr std::size_t maxPages = 400;
constexpr std::size_t maxWanted = 4; ///< Older requests have been scrolled past.

} // namespace

void CollisionLog::append(const Collision& collision) {
    isPair_.push(collision.isPair());
    scan(collision);
}

void CollisionLog::setFilter(const CollisionFilter& filter) {
    if (filter == filter_) {
        return;
    }
    filter_ = filter;
    pages_.clear();
    wanted_.clear();
    refilling_.reset();
    matches_ = filter.balls.empty() ? isPair_.mapped(filter.pairs, filter.walls) : RankedBits();
    scanner_.prepareFor({.collisions = 1});
}

const Collision* CollisionLog::row(std::uint64_t row) {
    if (row >= matches_.ones()) {
        return nullptr;
    }
    viewedPage_ = row / pageRows;
    const auto page = pages_.find(viewedPage_);
    if (page != pages_.end() && row % pageRows < page->second.size()) {
        return &page->second[row % pageRows];
    }
    if (std::ranges::find(wanted_, viewedPage_) == wanted_.end()) {
        wanted_.push_back(viewedPage_);
        if (wanted_.size() > maxWanted) {
            wanted_.erase(wanted_.begin());
        }
    }
    return nullptr;
}

void CollisionLog::work(std::uint64_t workLimit) {
    if (!wanted_.empty()) {
        refill(workLimit);
    } else if (isScanning()) {
        SinkOf sink([this](const Collision& collision) { scan(collision); });
        scanner_.advance({.collisions = isPair_.size()}, workLimit, &sink);
    }
}

void CollisionLog::scan(const Collision& collision) {
    if (collision.index != matches_.size() + 1 || !isScanning()) {
        return;
    }
    const bool accepted = filter_.accepts(collision);
    if (accepted) {
        hold(matches_.ones(), collision);
    }
    matches_.push(accepted);
}

void CollisionLog::hold(std::uint64_t row, const Collision& collision) {
    const std::uint64_t number = row / pageRows;
    if (row % pageRows == 0 && !pages_.contains(number)) {
        if (pages_.size() >= maxPages) {
            dropFarthestPage(number);
        }
        pages_[number].reserve(pageRows);
    }
    const auto page = pages_.find(number);
    if (page != pages_.end() && page->second.size() == row % pageRows) {
        page->second.push_back(collision);
    }
}

void CollisionLog::dropFarthestPage(std::uint64_t newest) {
    const auto apart = [](std::uint64_t a, std::uint64_t b) { return a > b ? a - b : b - a; };
    pages_.erase(std::ranges::max_element(pages_, {}, [&](const auto& page) {
        return std::min(apart(page.first, newest), apart(page.first, viewedPage_));
    }));
}

void CollisionLog::refill(std::uint64_t workLimit) {
    const std::uint64_t page = wanted_.back();
    const std::uint64_t first = matches_.placeOfOne(page * pageRows) + 1;
    const std::uint64_t last = matches_.placeOfOne(std::min((page + 1) * pageRows, matches_.ones()) - 1) + 1;
    if (refilling_ != page) {
        refilling_ = page;
        refiller_.prepareFor({.collisions = first});
    }
    SinkOf sink([&](const Collision& collision) {
        if (collision.index >= first && collision.index <= last && filter_.accepts(collision)) {
            hold(matches_.onesIn(collision.index - 1), collision);
        }
    });
    if (refiller_.advance({.collisions = last}, workLimit, &sink) != Outcome::Paused) {
        wanted_.pop_back();
        refilling_.reset();
    }
}

} // namespace carom
