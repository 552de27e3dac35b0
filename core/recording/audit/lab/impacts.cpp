// A collision is where two velocities change together, in opposite directions, while the balls are as near
// to each other as they ever come. None of this needs a radius.
#include "core/recording/audit/lab/impacts.h"

#include "core/base/translatable.h"
#include "core/recording/audit/statistics.h"

#include <map>
#include <set>

namespace carom::audit {
namespace {

struct TrackTurn {
    const LabTrack* track = nullptr;
    const Turn* turn = nullptr;
};

Vec2 approachOf(const Impact& pair) {
    return pair.a.flights.before.velocity - pair.b->flights.before.velocity;
}

using BallPair = std::pair<BallIndex, BallIndex>;

BallPair keyOf(const Impact& pair) {
    return std::minmax(pair.a.track->ball, pair.b->track->ball);
}

double sizeOf(const Impact& pair) {
    return length(pair.a.flights.kick()) + length(pair.b->flights.kick());
}

/// Whether they were moving towards or past each other, and not as one.
bool haveMet(const Impact& pair) {
    return length(approachOf(pair)) >= 0.2 * sizeOf(pair);
}

/// As in a head-on collision at equal speeds. To sensors that face each other, the two then seem to move as
/// one.
bool bothTurnBack(const Impact& pair) {
    const auto turnsBack = [](const TurnFlights& flights) {
        return -dot(flights.before.velocity, flights.kick()) > 0.3 * squaredLength(flights.kick());
    };
    return turnsBack(pair.a.flights) && turnsBack(pair.b->flights);
}

/// A collision is larger and more sudden than what hands and end stops happen to do at one time.
double violenceOf(const Impact& pair) {
    return squared(sizeOf(pair)) / (pair.turn.duration + 3 * pair.a.track->step);
}

bool areOpposite(const TurnFlights& a, const TurnFlights& b) {
    constexpr double mostAngle = 0.3; // rad; spin and a marker off the centre turn a kick a little.
    const auto angleNoise = [](const TurnFlights& flights) {
        return length({length(flights.before.velocityNoise), length(flights.after.velocityNoise)}) /
               length(flights.kick());
    };
    return dot(a.kick(), b.kick()) < 0 && std::abs(cross(direction(a.kick()), direction(b.kick()))) <
                                              mostAngle + 3 * length({angleNoise(a), angleNoise(b)});
}

class TurnMatcher {
public:
    TurnMatcher(const std::vector<LabTrack>& tracks, const Recording& recording)
        : tracks_(tracks), recording_(recording) {}

    std::vector<Impact> match() {
        std::vector<TrackTurn> turns;
        for (const LabTrack& track : tracks_) {
            for (const Turn& turn : track.turns) {
                turns.push_back({&track, &turn});
            }
        }
        std::ranges::stable_sort(turns, std::greater(), [](TrackTurn one) { return length(one.turn->kick); });
        for (const TrackTurn turn : turns) {
            if (!taken_.contains(turn.turn)) {
                findPartner(turn);
            }
        }
        std::ranges::sort(pairs_, {}, [](const Pair& pair) { return pair.impact.turn.time; });
        dropWhatTheOrderRulesOut();
        dropSmallDoubts();
        std::vector<Impact> impacts;
        impacts.reserve(turns.size());
        for (const Pair& pair : pairs_) {
            impacts.push_back(pair.impact);
        }
        for (const auto [track, turn] : turns) {
            if (const auto flights = taken_.contains(turn) ? std::nullopt : flightsAround(*track, *turn)) {
                impacts.push_back({*turn, {track, *flights}});
            }
        }
        std::ranges::stable_sort(impacts, {}, [](const Impact& impact) { return impact.turn.time; });
        return impacts;
    }

private:
    struct Pair {
        Impact impact;
        std::array<const Turn*, 2> turns; ///< The second is null if it was too small to be found alone.
    };

    const Turn* freeTurnAt(const LabTrack& track, const Turn& turn) const {
        const double margin = 2 * track.step + turn.reach / 4;
        const Turn* largest = nullptr;
        for (auto other = std::ranges::lower_bound(track.turns, turn.start() - margin, {}, &Turn::end);
             other != track.turns.end() && other->start() <= turn.end() + margin; ++other) {
            if (!taken_.contains(&*other) &&
                (largest == nullptr || length(other->kick) > length(largest->kick))) {
                largest = &*other;
            }
        }
        return largest;
    }

    void findPartner(TrackTurn first) {
        constexpr std::size_t mostTried = 3;
        const double time = first.turn->time;
        std::vector<std::pair<double, const LabTrack*>> others;
        for (const LabTrack& track : tracks_) {
            if (track.ball != first.track->ball && track.covers(time)) {
                others.emplace_back(length(track.positionAt(time) - first.track->positionAt(time)), &track);
            }
        }
        std::ranges::sort(others);
        others.resize(std::min(others.size(), mostTried));
        std::vector<Pair> found;
        for (const auto& [distance, track] : others) {
            const Turn* turn = freeTurnAt(*track, *first.turn);
            if (const auto impact = impactOf(first, {track, turn})) {
                found.push_back({*impact, {first.turn, turn}});
            }
        }
        const auto hasOwnTurn = [](const Pair& pair) { return pair.turns[1] != nullptr; };
        std::ranges::stable_partition(found, hasOwnTurn);
        if (found.empty()) {
            return;
        }
        if (std::ranges::count_if(found, hasOwnTurn) > 1) {
            found[0].impact.problem = translatable("Catalog", "A third ball had a part in it.");
        }
        pairs_.push_back(found[0]);
        taken_.insert(found[0].turns.begin(), found[0].turns.end());
    }

    std::optional<Impact> impactOf(TrackTurn first, TrackTurn second) const {
        Turn turn = *first.turn;
        Turn partner = second.turn != nullptr ? *second.turn : turn;
        if (second.turn == nullptr) {
            partner.id = 0;
            partner.kick = {};
        } else {
            turn.reach = partner.reach = std::max(turn.reach, partner.reach);
            const std::array windows{windowAround(*first.track, turn), windowAround(*second.track, partner)};
            const ContactFit contact = fitContact(windows, turn.time, first.track->step + turn.duration / 4);
            contact.applyTo(turn);
            contact.applyTo(partner);
        }
        const auto a = flightsAround(*first.track, turn);
        const auto b = flightsAround(*second.track, partner);
        if (!a || !b) {
            return std::nullopt;
        }
        Impact impact{turn, {first.track, *a}, ImpactSide{second.track, *b}};
        const bool isOpposite = areOpposite(*a, *b);
        if (second.turn == nullptr) { // A ball that is much the heavier hardly turns.
            const Vec2 offset = b->before.position - a->before.position;
            const bool fits =
                isOpposite && b->showTurn(turn) && length(b->kick()) > 0.005 * length(a->kick());
            return fits && dot(offset, impact.push()) > 0 && areNearest(impact) ? std::optional(impact)
                                                                                : std::nullopt;
        }
        if (isOpposite) {
            return areNearest(impact) ? std::optional(impact) : std::nullopt;
        }
        // Balls that move as one, or start together, were both turned by something else.
        if (!haveMet(impact) && !(recording_.isOnLine && bothTurnBack(impact))) {
            return std::nullopt;
        }
        if (recording_.isOnLine) {
            impact.problem = translatable("Catalog", "Both velocities changed in the same direction. If the "
                                                     "sensors face each other, reverse one track.");
            return impact;
        }
        impact.problem = translatable("Catalog", "The two changes of velocity are not opposite, so something "
                                                 "else had a part, or a mark is off its ball's centre.");
        return areNearest(impact) ? std::optional(impact) : std::nullopt;
    }

    bool areNearest(const Impact& pair) const {
        constexpr std::size_t mostLooks = 500;
        const LabTrack& a = *pair.a.track;
        const LabTrack& b = *pair.b->track;
        const bool hasOneOrigin = shareOrigin(a.ball, b.ball, recording_);
        const auto offsetAt = [&](double time) { return b.positionAt(time) - a.positionAt(time); };
        const auto distanceAt = [&, push = pair.push()](double time) {
            return hasOneOrigin ? length(offsetAt(time)) : dot(offsetAt(time), push);
        };
        const double distance = distanceAt(pair.turn.time);
        double least = distance;
        double most = distance;
        for (std::size_t k = 0; k < a.points.size(); k += 1 + a.points.size() / mostLooks) {
            if (const double time = a.points[k].time; b.covers(time)) {
                least = std::min(least, distanceAt(time));
                most = std::max(most, distanceAt(time));
            }
        }
        // Carts are not round, and wheels slip.
        const double slack = (hasOneOrigin ? 0.5 * least : 0.15 * (most - least)) +
                             2 * a.step * length(approachOf(pair)) + 6 * length(a.noise + b.noise);
        const bool pushesApart = hasOneOrigin ? dot(direction(offsetAt(pair.turn.time)), pair.push()) > 0.3
                                              : haveMet(pair) || distance > -0.3 * (most - least);
        return distance <= least + slack && (pushesApart || pair.problem != nullptr);
    }

    /// Carts on a line cannot pass each other, so all their collisions push the same way. Two hands that
    /// launch or catch them at once push the other way, and more slowly.
    void dropWhatTheOrderRulesOut() {
        struct Order {
            const Pair* first = nullptr; ///< Of those that met.
            double rank = -1;
            Vec2 push;
        };
        const auto pushOf = [](const Impact& pair) {
            return pair.a.track->ball < pair.b->track->ball ? pair.push() : -pair.push();
        };
        std::map<BallPair, Order> orders;
        const std::vector<Pair> all = recording_.isOnLine ? std::exchange(pairs_, {}) : std::vector<Pair>();
        for (const Pair& pair : all) {
            const Impact& impact = pair.impact;
            Order& order = orders[keyOf(impact)];
            const bool counts = pair.turns[1] != nullptr && (haveMet(impact) || bothTurnBack(impact));
            const double rank = counts ? violenceOf(impact) : 0;
            order.first = order.first == nullptr && counts ? &pair : order.first;
            if (impact.problem == nullptr && rank > order.rank) {
                order.rank = rank;
                order.push = pushOf(impact);
            }
        }
        for (const Pair& pair : all) {
            const Order& order = orders[keyOf(pair.impact)];
            // If the first meeting cannot be measured, an axis may be reversed, and nothing after it holds.
            const bool isInDoubt = order.first != nullptr && order.first->impact.problem != nullptr &&
                                   order.rank < violenceOf(order.first->impact);
            if (isInDoubt ? &pair == order.first
                          : pair.impact.problem == nullptr && dot(pushOf(pair.impact), order.push) > 0) {
                pairs_.push_back(pair);
            } else {
                release(pair);
            }
        }
    }

    /// Beside a collision that was measured, what cannot be and is much smaller is only a rattle.
    void dropSmallDoubts() {
        std::map<BallPair, double> largest;
        for (const auto& [impact, turns] : pairs_) {
            double& size = largest[keyOf(impact)];
            size = std::max(size, impact.problem == nullptr ? length(approachOf(impact)) : 0);
        }
        std::erase_if(pairs_, [&](const Pair& pair) {
            const Impact& impact = pair.impact;
            const bool isDoubtful =
                impact.problem != nullptr || dot(approachOf(impact), impact.push()) < 0.3 * sizeOf(impact);
            const bool isRattle = isDoubtful && sizeOf(impact) < 0.5 * largest[keyOf(impact)];
            if (isRattle) {
                release(pair);
            }
            return isRattle;
        });
    }

    void release(const Pair& pair) {
        taken_.erase(pair.turns[0]);
        taken_.erase(pair.turns[1]);
    }

    const std::vector<LabTrack>& tracks_;
    const Recording& recording_;
    std::vector<Pair> pairs_;
    std::set<const Turn*> taken_;
};

} // namespace

std::vector<Impact> matchTurns(const std::vector<LabTrack>& tracks, const Recording& recording) {
    return TurnMatcher(tracks, recording).match();
}

bool shareOrigin(BallIndex a, BallIndex b, const Recording& recording) {
    return !recording.isOnLine && !recording.balls[a].hasOwnZero && !recording.balls[b].hasOwnZero;
}

} // namespace carom::audit
