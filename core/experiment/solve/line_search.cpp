#include "core/experiment/numerics.h"
#include "core/experiment/solve/search.h"

#include <algorithm>
#include <map>

namespace carom::solving {
namespace {

class LineSearch final : public Search {
public:
    explicit LineSearch(Trials& trials) : trials_(trials), axis_(trials.axes().front()) {
        // The edges come twice, as bisecting one can turn up another.
        stages = {[this] { scan(); },          [this] { seekNarrowHits(); }, [this] { findEdges(); },
                  [this] { findEdges(); },     [this] { fillStretches(); },  [this] { findTurningPoints(); },
                  [this] { findCrossings(); }, [this] { collect(); }};
    }

private:
    using Sample = std::pair<const double, Attempt>;

    /// Something to look into, at a value of the unknown.
    struct Lead {
        double place = 0;
        Task task;
    };

    const Attempt& at(double value) {
        const auto known = samples_.find(value);
        return known != samples_.end() ? known->second
                                       : samples_.emplace(value, trials_.attempt({value})).first->second;
    }

    std::vector<const Sample*> sorted() const {
        std::vector<const Sample*> all;
        all.reserve(samples_.size());
        for (const Sample& sample : samples_) {
            all.push_back(&sample);
        }
        return all;
    }

    /// Balls that bounce about give leads without end, so those nearest to the scene go first. False if some
    /// were left out.
    bool follow(std::vector<Lead> leads, std::size_t most) {
        std::ranges::stable_sort(
            leads, {}, [this](const Lead& lead) { return axis_.distance(lead.place, axis_.present()); });
        for (std::size_t k = 0; k < std::min(most, leads.size()); ++k) {
            tasks.push_back(std::move(leads[k].task));
        }
        return leads.size() <= most;
    }

    void scan() {
        for (const double value : axis_.grid()) {
            tasks.emplace_back([this, value] { at(value); });
        }
    }

    /// Small balls hit in a range that the grid can step over.
    void seekNarrowHits() {
        const auto passing = [this](double value) { return trials_.passingDistance({&value, 1}); };
        const std::vector<double>& grid = axis_.grid();
        std::vector<double> distances(grid.size());
        std::ranges::transform(grid, distances.begin(), passing);
        std::vector<Lead> leads;
        for (std::size_t k = 0; k < grid.size(); ++k) {
            const std::size_t low = k - (k > 0 ? 1 : 0);
            const std::size_t high = std::min(k + 1, grid.size() - 1);
            const double nearer = std::min(distances[low], distances[high]);
            const double further = std::max(distances[low], distances[high]);
            if (distances[k] >= 1 && distances[k] <= nearer && distances[k] < further * (1 - 1e-9)) {
                leads.push_back({grid[k], [this, passing, from = grid[low], to = grid[high]] {
                                     at(placeOfMinimum(passing, from, to));
                                 }});
            }
        }
        follow(std::move(leads), 16);
    }

    static bool isAlike(const Attempt& a, const Attempt& b) {
        return a.isValid() == b.isValid() && (a.isValid() ? a.story == b.story : a.end == b.end);
    }

    /// Bisects where a hit turns into a miss or another hit, since a root may lie just short of that.
    void findEdges() {
        const std::vector<const Sample*> all = sorted();
        std::vector<Lead> leads;
        for (std::size_t k = 1; k < all.size(); ++k) {
            const Attempt& a = all[k - 1]->second;
            const Attempt& b = all[k]->second;
            if (!isAlike(a, b) && a.end != TrialEnd::TooLong && b.end != TrialEnd::TooLong &&
                axis_.distance(all[k - 1]->first, all[k]->first) > 1e-9) {
                // From the side of the more direct hit.
                const bool isFirstInside =
                    !b.isValid() || (a.isValid() && a.found.bounces <= b.found.bounces);
                const double inside = all[isFirstInside ? k - 1 : k]->first;
                const double outside = all[isFirstInside ? k : k - 1]->first;
                leads.push_back({inside, [=, this] { bisectEdge(inside, outside); }});
            }
        }
        // The edges of direct hits come first, wherever they are.
        const auto indirect = std::ranges::stable_partition(
            leads, [this](const Lead& lead) { return at(lead.place).found.bounces == 0; });
        follow({leads.begin(), indirect.begin()}, 24);
        follow({indirect.begin(), indirect.end()}, 8);
    }

    void bisectEdge(double inside, double outside) {
        const Attempt& known = at(inside);
        for (int halving = 0; halving < 40 && axis_.distance(inside, outside) > 1e-13; ++halving) {
            const double middle = (inside + outside) / 2;
            (isAlike(known, at(middle)) ? inside : outside) = middle;
        }
    }

    /// A stretch of like trials that the grid barely met gets a grid of its own.
    void fillStretches() {
        constexpr int steps = 24;
        const std::vector<const Sample*> all = sorted();
        const std::vector<double>& grid = axis_.grid();
        std::vector<Lead> leads;
        for (std::size_t first = 0, last = 0; first < all.size(); first = ++last) {
            while (last + 1 < all.size() && isAlike(all[first]->second, all[last + 1]->second)) {
                ++last;
            }
            const double low = all[first]->first;
            const double high = all[last]->first;
            if (all[first]->second.isValid() && last - first > 4 &&
                std::ranges::upper_bound(grid, high) - std::ranges::lower_bound(grid, low) < steps) {
                leads.push_back({low, [=, this] {
                                     for (int k = 1; k < steps; ++k) {
                                         at(std::lerp(low, high, static_cast<double>(k) / steps));
                                     }
                                 }});
            }
        }
        follow(std::move(leads), 16);
    }

    /// Between samples the outcome can touch the wanted one, or pass it and turn back.
    void findTurningPoints() {
        const std::vector<const Sample*> all = sorted();
        std::vector<Lead> leads;
        for (std::size_t k = 0; k < all.size(); ++k) {
            const Attempt& middle = all[k]->second;
            const Sample* low = k > 0 && isAlike(middle, all[k - 1]->second) ? all[k - 1] : all[k];
            const Sample* high =
                k + 1 < all.size() && isAlike(middle, all[k + 1]->second) ? all[k + 1] : all[k];
            if (!middle.isValid() || middle.error <= roundingError) {
                continue;
            }
            const double miss = middle.misses[0];
            const auto [nearer, further] =
                std::ranges::minmax({low->second.misses[0] / miss, high->second.misses[0] / miss});
            if (nearer >= 1 && further > 1 + 1e-9 && axis_.distance(low->first, high->first) > 1e-10) {
                leads.push_back({all[k]->first, [=, this] { descend(low->first, high->first, miss); }});
            }
        }
        follow(std::move(leads), trials_.areCostly() ? 12 : 32);
    }

    void descend(double low, double high, double miss) {
        const auto height = [=, this](double value) {
            const Attempt& attempt = at(value);
            return attempt.isValid() ? attempt.misses[0] / miss : 1e6;
        };
        const double lowest = placeOfMinimum(height, low, high);
        // A speed comes to 0 in a corner, which takes all the digits.
        if (const double left = height(lowest); left > 0 && left < 1e-4) {
            const double margin = 1e-6 * (high - low);
            placeOfMinimum(height, std::max(low, lowest - margin), std::min(high, lowest + margin));
        }
    }

    void findCrossings() {
        const std::vector<const Sample*> all = sorted();
        std::vector<Lead> direct;
        std::vector<Lead> indirect;
        for (std::size_t k = 1; k < all.size(); ++k) {
            const Sample* low = all[k - 1];
            const Sample* high = all[k];
            const Attempt& a = low->second;
            const Attempt& b = high->second;
            if (a.isValid() && b.isValid() && (a.misses[0] < 0) != (b.misses[0] < 0) &&
                std::min(a.error, b.error) > roundingError) {
                (std::min(a.found.bounces, b.found.bounces) == 0 ? direct : indirect)
                    .push_back({low->first, [=, this] { narrow(*low, *high); }});
            }
        }
        const bool hasAllDirect = follow(std::move(direct), 2 * mostSolutions);
        trials_.answer.mayBeMore = !follow(std::move(indirect), 24) || !hasAllDirect;
    }

    /// A jump changes the sign too, but leaves a miss however closely it is approached.
    void narrow(const Sample& low, const Sample& high) {
        const Attempt* best = &low.second;
        const auto missAt = [&](double value) {
            const Attempt& attempt = at(value);
            if (attempt.isValid() && std::abs(attempt.misses[0]) < std::abs(best->misses[0])) {
                best = &attempt;
            }
            return attempt.isValid() ? attempt.misses[0] : 0; // That ends the search.
        };
        missAt(high.first);
        narrowSignChange(missAt, low.first, high.first, low.second.misses[0], high.second.misses[0]);
        const double scale = std::max(best->scales[0], std::min(low.second.scales[0], high.second.scales[0]));
        if (std::abs(best->misses[0]) <= crossingError * scale) {
            crossings_.push_back(best);
        }
    }

    /// Each stretch of samples that meet the condition is one root if it is short, and else a continuum.
    void collect() {
        const std::vector<const Sample*> all = sorted();
        const auto fits = [this](const Sample* sample) {
            return sample->second.error <= touchingError ||
                   std::ranges::find(crossings_, &sample->second) != crossings_.end();
        };
        std::vector<Lead> leads;
        for (auto first = std::ranges::find_if(all, fits); first != all.end();) {
            const auto end = std::find_if_not(first, all.end(), fits);
            const Sample* last = *(end - 1);
            const Sample* best = *std::ranges::min_element(
                first, end, {}, [](const Sample* sample) { return sample->second.error; });
            if (axis_.distance((*first)->first, last->first) > 1e-2 || end - first == std::ssize(all) ||
                std::abs(axis_.coordinateOf((*first)->first) - axis_.coordinateOf(last->first)) > 1) {
                trials_.answer.unfixed = {(*first)->second.found, last->second.found};
            } else {
                leads.push_back({best->first, [=, this] { trials_.accept(best->second); }});
            }
            first = std::find_if(end, all.end(), fits);
        }
        // From the top, so that a direction is given as pi and not as -pi.
        std::ranges::reverse(leads);
        follow(std::move(leads), 4 * mostSolutions);
    }

    Trials& trials_;
    const SearchAxis& axis_;
    std::map<double, Attempt> samples_;
    std::vector<const Attempt*> crossings_;
};

} // namespace

std::unique_ptr<Search> makeLineSearch(Trials& trials) {
    return std::make_unique<LineSearch>(trials);
}

} // namespace carom::solving
