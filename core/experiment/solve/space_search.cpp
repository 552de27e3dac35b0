#include "core/authoring/random.h"
#include "core/experiment/numerics.h"
#include "core/experiment/solve/search.h"

#include <algorithm>

namespace carom::solving {
namespace {

class SpaceSearch final : public Search {
public:
    explicit SpaceSearch(Trials& trials) : trials_(trials), axes_(trials.axes()) {
        stages = {[this] { scatter(); }, [this] { descendFromTheBest(); }};
    }

private:
    using Point = std::vector<double>;

    std::size_t effort() const { return axes_.size() * (trials_.areCostly() ? 1 : 4); }

    void sample(const Point& values) {
        if (Attempt attempt = trials_.attempt(values); attempt.isValid()) {
            samples_.push_back(std::move(attempt));
        }
    }

    /// Draws each value from its axis's grid, or near the scene's own. The seed is fixed, so answers repeat.
    void scatter() {
        sample(trials_.present());
        Random random(1);
        for (std::size_t count = 0; count < 250 * effort(); ++count) {
            Point values = trials_.present();
            for (std::size_t k = 0; k < values.size(); ++k) {
                const SearchAxis& axis = axes_[k];
                const std::uint64_t way = random.below(8);
                if (way < 3) {
                    values[k] = axis.grid()[random.indexBelow(axis.grid().size())];
                } else if (way < 7) {
                    const double reach = way < 5 ? 1 : 3;
                    values[k] = axis.valueAt(axis.coordinateOf(values[k]) + random.uniform(-reach, reach));
                }
            }
            tasks.emplace_back(
                [this, values, count] { sample(count % 4 == 0 ? towardsAHit(values) : values); });
        }
    }

    /// Small balls hit in a range that chance would not find.
    Point towardsAHit(const Point& values) const {
        if (trials_.passingDistance(values) < 1) {
            return values;
        }
        const auto passing = [this](std::span<const double> point, std::span<double> residuals) {
            std::ranges::fill(residuals, 0);
            residuals[0] = std::max(0.0, trials_.passingDistance(valuesAt(point)) - 0.5);
            return true;
        };
        return valuesAt(leastSquaresFrom(passing, coordinatesOf(values)));
    }

    Point valuesAt(std::span<const double> coordinates) const {
        Point values(axes_.size());
        for (std::size_t k = 0; k < values.size(); ++k) {
            values[k] = axes_[k].valueAt(coordinates[k]);
        }
        return values;
    }

    Point coordinatesOf(Point values) const {
        for (std::size_t k = 0; k < values.size(); ++k) {
            values[k] = axes_[k].coordinateOf(values[k]);
        }
        return values;
    }

    /// The best samples that are well apart, and then some as they came, for roots that no good sample is
    /// near.
    void descendFromTheBest() {
        std::vector<const Attempt*> starts;
        const auto take = [&](const std::vector<const Attempt*>& candidates, std::size_t most) {
            for (const Attempt* candidate : candidates) {
                if (starts.size() < most && std::ranges::none_of(starts, [&](const Attempt* start) {
                        return trials_.distance(start->found.inputs, candidate->found.inputs) < 0.2;
                    })) {
                    starts.push_back(candidate);
                }
            }
        };
        std::vector<const Attempt*> all;
        all.reserve(samples_.size());
        for (const Attempt& attempt : samples_) {
            all.push_back(&attempt);
        }
        std::ranges::stable_partition(all,
                                      [](const Attempt* attempt) { return attempt->found.bounces == 0; });
        take(all, 5 * effort());
        std::ranges::stable_sort(all, {}, &Attempt::error);
        take(all, 12 * effort());
        for (const Attempt* start : starts) {
            tasks.emplace_back(
                [this, start] { classify(descend(coordinatesOf(start->found.inputs), start->scales)); });
        }
    }

    Attempt descend(const Point& coordinates, const Point& scales) {
        const auto misses = [&](std::span<const double> point, std::span<double> residuals) {
            const Attempt attempt = trials_.attempt(valuesAt(point));
            for (std::size_t k = 0; k < residuals.size() && attempt.isValid(); ++k) {
                // Tames a start that is decades away.
                residuals[k] = std::asinh(attempt.misses[k] / (scales[k] > 0 ? scales[k] : 1));
            }
            return attempt.isValid();
        };
        return trials_.attempt(valuesAt(leastSquaresFrom(misses, coordinates)));
    }

    /// After a small push the search comes back to a lone root. On a continuum it ends somewhere new each
    /// time.
    void classify(const Attempt& root) {
        const Point& place = root.found.inputs;
        const auto isHere = [&](const Solution& known) {
            return trials_.distance(known.inputs, place) < 1e-8;
        };
        if (root.error > touchingError || std::ranges::any_of(trials_.answer.solutions, isHere)) {
            return;
        }
        std::vector<Solution> ends{root.found};
        for (const double push : {0.004, -0.007, 0.011}) {
            Point pushed = coordinatesOf(place);
            for (std::size_t k = 0; k < pushed.size(); ++k) {
                pushed[k] += push * std::pow(-0.618, static_cast<double>(k));
            }
            const Attempt end = descend(pushed, root.scales);
            if (end.error <= touchingError && std::ranges::all_of(ends, [&](const Solution& other) {
                    return trials_.distance(other.inputs, end.found.inputs) > 2e-4;
                })) {
                ends.push_back(end.found);
            }
        }
        std::vector<Solution>& unfixed = trials_.answer.unfixed;
        if (ends.size() < 3) {
            trials_.accept(root);
            trials_.answer.mayBeMore = trials_.answer.mayBeMore || root.found.bounces > 2;
        } else if (unfixed.empty()) {
            unfixed = {ends[0], ends[2]};
        } else if (trials_.distance(unfixed[0].inputs, unfixed[1].inputs) < 0.1) {
            unfixed[1] = root.found; // A second example that is plainly another.
        }
    }

    Trials& trials_;
    std::span<const SearchAxis> axes_;
    std::vector<Attempt> samples_;
};

} // namespace

std::unique_ptr<Search> makeSpaceSearch(Trials& trials) {
    return std::make_unique<SpaceSearch>(trials);
}

} // namespace carom::solving
