// A turn is sought at each scale, from single frames up. Three blocks of points on either side of a gap give
// two parabolas, and a candidate is a gap across which their velocities differ by much more than the noise
// and their own curvature explain. A contact and two flights are then fitted to it, which must bear it out.
#include "core/recording/audit/lab/turns.h"

#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

constexpr double significant = 5;  ///< Standard deviations.
constexpr double leastKick = 0.04; ///< Of the ball's high speed. Less is an uneven track, or wobble.
constexpr double minorKick = 0.25; ///< Of another turn's kick.

struct Scale {
    std::size_t block = 1;
    std::size_t gap = 0;
};

std::vector<Scale> scalesFor(std::size_t points) {
    std::vector<Scale> scales{{1, 0}};
    for (std::size_t block = 1; 7 * block <= points && block < 1000; block += (block + 1) / 2) {
        scales.push_back({block, block});
        scales.push_back({block, 3 * block});
    }
    std::ranges::stable_sort(scales, {}, &Scale::gap);
    return scales;
}

/// Running sums, which give the mean of any block of points at once.
class BlockMeans {
public:
    explicit BlockMeans(TrackPoints points) : sums_(1) {
        for (const TrackPoint& point : points) {
            sums_.push_back({sums_.back().time + (point.time - points[0].time),
                             sums_.back().position + (point.position - points[0].position)});
        }
    }

    /// From the first point.
    TrackPoint of(std::size_t first, std::size_t count) const {
        const auto n = static_cast<double>(count);
        return {(sums_[first + count].time - sums_[first].time) / n,
                (sums_[first + count].position - sums_[first].position) / n};
    }

private:
    std::vector<TrackPoint> sums_;
};

/// The parabola through three blocks, at some time.
struct Parabola {
    Vec2 velocity;
    Vec2 acceleration;
    double gain = 0; ///< The velocity's variance, if a block's is 1.
};

Parabola parabolaThrough(const BlockMeans& means, std::size_t first, std::size_t block, double time) {
    const std::array at{means.of(first, block), means.of(first + block, block),
                        means.of(first + 2 * block, block)};
    Parabola result;
    for (std::size_t k = 0; k < 3; ++k) { // Lagrange's form.
        const double one = at[(k + 1) % 3].time;
        const double other = at[(k + 2) % 3].time;
        const double weight = 1 / ((at[k].time - one) * (at[k].time - other));
        result.velocity += weight * (2 * time - one - other) * at[k].position;
        result.acceleration += 2 * weight * at[k].position;
        result.gain += squared(weight * (2 * time - one - other));
    }
    return result;
}

struct Candidate {
    Turn turn;
    double doubt = 0; ///< Of its time.
    double sharpness = 0;
};

/// The sharpest come first.
std::vector<Candidate> candidatesAt(Scale scale, const LabTrack& track, const BlockMeans& means,
                                    double least) {
    const auto [block, gap] = scale;
    const std::size_t width = 6 * block + gap;
    std::vector<Candidate> found;
    for (std::size_t first = 0; first + width <= track.points.size(); first += 1 + block / 4) {
        const std::size_t later = first + 3 * block + gap;
        const double from = means.of(first + 2 * block, block).time;
        const double to = means.of(later, block).time;
        const Parabola before = parabolaThrough(means, first, block, (from + to) / 2);
        const Parabola after = parabolaThrough(means, later, block, (from + to) / 2);
        const Vec2 kick = after.velocity - before.velocity;
        const double noise = noiseAlong(direction(kick), track.blur()) *
                             std::sqrt((before.gain + after.gain) / static_cast<double>(block));
        const double byCurve =
            std::max(length(before.acceleration), length(after.acceleration)) * (to - from);
        if (length(kick) > std::max({least, significant * noise, 2 * byCurve})) {
            const double reach = (track.points[first + width - 1].time - track.points[first].time) / 2;
            found.push_back({{track.points[0].time + (from + to) / 2, 0, reach + 1.1 * track.step, 0, kick},
                             (to - from) / 2,
                             length(kick) - byCurve});
        }
    }
    std::ranges::sort(found, std::greater(), &Candidate::sharpness);
    return found;
}

double highSpeedOf(const LabTrack& track) {
    constexpr std::size_t lag = 3;
    std::vector<double> speeds{0};
    for (std::size_t k = lag; k < track.points.size(); ++k) {
        speeds.push_back(length(track.points[k].position - track.points[k - lag].position) /
                         (track.points[k].time - track.points[k - lag].time));
    }
    const auto high = speeds.begin() + std::ssize(speeds) * 9 / 10;
    std::nth_element(speeds.begin(), high, speeds.end());
    return *high;
}

bool isMinor(const Turn& turn, const Turn& beside) {
    return length(turn.kick) < minorKick * length(beside.kick);
}

/// Whether one of the turns, which are in order of time, is at the candidate's place.
bool isTaken(const Candidate& candidate, const std::vector<Turn>& turns, double margin) {
    const double time = candidate.turn.time;
    const auto first = std::ranges::lower_bound(turns, time - candidate.doubt - margin, {}, &Turn::end);
    const auto last =
        std::ranges::upper_bound(first, turns.end(), time + candidate.doubt + margin, {}, &Turn::start);
    return std::any_of(first, last, [&](const Turn& turn) { return !isMinor(turn, candidate.turn); });
}

/// Widens the window until it holds a flight as long as the contact on either side. False on a smooth
/// curve, where the contact just grows with it, or fits no better than a polynomial.
bool widen(const LabTrack& track, Turn& turn, double doubt) {
    for (int round = 0; round < 4; ++round) {
        const std::array windows{windowAround(track, turn)};
        const ContactFit contact = fitContact(windows, turn.time, doubt);
        contact.applyTo(turn);
        if (turn.reach > 1.3 * turn.duration) {
            return contact.isSudden;
        }
        turn.reach = 1.6 * turn.duration;
    }
    return false;
}

/// Narrows the window as far as the noise allows, since real flights are parabolas only for a while.
void narrow(const LabTrack& track, Turn& turn) {
    const double byNoise = 150 * noiseAlong(direction(turn.kick), track.noise) / length(turn.kick);
    for (turn.reach = std::max({turn.reach, 1.6 * turn.duration, 10 * track.step});; turn.reach /= 2) {
        const std::array windows{windowAround(track, turn)};
        fitContact(windows, turn.time, std::min(turn.reach / 4, track.step + turn.reach / 10)).applyTo(turn);
        if (turn.reach / 2 < std::max({1.6 * turn.duration, 10 * track.step, byNoise})) {
            return;
        }
    }
}

/// Of two turns so close that the ball hardly strays from its way between them, the smaller is a rattle.
void dropRattles(LabTrack& track) {
    std::vector<Turn> kept;
    for (const Turn& turn : track.turns) {
        kept.push_back(turn);
        while (kept.size() > 1) {
            const auto last = kept.end() - 2;
            const bool isLastSmaller = length(last[0].kick) < 0.8 * length(last[1].kick);
            if (length(last[isLastSmaller ? 0 : 1].kick) * (last[1].time - last[0].time) >
                40 * track.wobble) {
                break;
            }
            kept.erase(last + (isLastSmaller ? 0 : 1));
        }
    }
    track.turns = std::move(kept);
}

/// Takes the kick from the flights. False if they show no turn.
bool confirm(const LabTrack& track, Turn& turn, double least) {
    const auto flights = flightsAround(track, turn);
    if (!flights || !flights->showTurn(turn) || length(flights->kick()) < least) {
        return false;
    }
    turn.kick = flights->kick();
    return true;
}

void insertInOrder(const Turn& turn, std::vector<Turn>& turns) {
    turns.insert(std::ranges::upper_bound(turns, turn.time, {}, &Turn::time), turn);
}

} // namespace

double TurnFlights::kickNoise() const {
    const Vec2 axis = direction(kick());
    return length({noiseAlong(axis, before.velocityNoise), noiseAlong(axis, after.velocityNoise)});
}

bool TurnFlights::showTurn(const Turn& turn) const {
    const Vec2 axis = direction(kick());
    // Beside a sharp turn, a few noisy points may curve by chance.
    const auto sureCurve = [axis, margin = turn.duration > 0 ? 0 : 2](const FlightAtTurn& flight) {
        return std::abs(dot(flight.acceleration, axis)) - margin * noiseAlong(axis, flight.accelerationNoise);
    };
    const double half = turn.duration / 2;
    const double change = dot(after.velocityAfter(half) - before.velocityAfter(-half), axis);
    const double time = std::max(turn.duration, (before.nearest + after.nearest) / 2);
    return length(kick()) > significant * kickNoise() &&
           change > 3 * time * std::max({sureCurve(before), sureCurve(after), 0.0});
}

TrackPoints pointsAround(const LabTrack& track, const Turn& turn) {
    const auto isBefore = [&](const Turn& other) {
        return other.id != turn.id && other.end() < turn.start() && !isMinor(other, turn);
    };
    const auto isAfter = [&](const Turn& other) {
        return other.id != turn.id && other.start() > turn.end() && !isMinor(other, turn);
    };
    const auto place = std::ranges::upper_bound(track.turns, turn.time, {}, &Turn::time);
    const auto last = std::find_if(std::make_reverse_iterator(place), track.turns.rend(), isBefore);
    const auto next = std::find_if(place, track.turns.end(), isAfter);
    return track.between(last == track.turns.rend() ? -never : last->end(),
                         next == track.turns.end() ? never : next->start());
}

TurnWindow windowAround(const LabTrack& track, const Turn& turn) {
    const TrackPoints all = pointsAround(track, turn);
    const auto first = std::ranges::lower_bound(all, turn.time - turn.reach, {}, &TrackPoint::time);
    return {
        &track,
        {first, std::ranges::upper_bound(first, all.end(), turn.time + turn.reach, {}, &TrackPoint::time)},
        turn.kick};
}

std::optional<TurnFlights> flightsAround(const LabTrack& track, const Turn& turn) {
    const TrackPoints all = pointsAround(track, turn);
    const double stray = turn.stray && turn.stray->ball == track.ball ? turn.stray->time : turn.time;
    const TrackPoints before(
        all.begin(), std::ranges::lower_bound(all, std::min(turn.start(), stray), {}, &TrackPoint::time));
    const TrackPoints after(std::ranges::upper_bound(all, std::max(turn.end(), stray), {}, &TrackPoint::time),
                            all.end());
    const auto isEnough = [&turn](TrackPoints flight) {
        return flight.size() >= 3 && flight.back().time - flight.front().time >= turn.duration / 2;
    };
    if (!isEnough(before) || !isEnough(after)) {
        return std::nullopt;
    }
    return TurnFlights{fitFlightAtTurn(before, turn, track), fitFlightAtTurn(after, turn, track)};
}

void findTurns(LabTrack& track) {
    const double least = leastKick * highSpeedOf(track);
    const BlockMeans means(track.points);
    std::size_t count = 0;
    for (const Scale scale : scalesFor(track.points.size())) {
        std::vector<Turn> refused;
        for (Candidate& candidate : candidatesAt(scale, track, means, least)) {
            if (isTaken(candidate, track.turns, track.step) || isTaken(candidate, refused, 0)) {
                continue;
            }
            Turn turn = candidate.turn;
            turn.id = ++count;
            if (widen(track, turn, candidate.doubt) && confirm(track, turn, least) &&
                !isTaken({turn, turn.duration / 2}, track.turns, 2 * track.step)) {
                const double margin = turn.duration + 2 * track.step;
                std::erase_if(track.turns, [&](const Turn& other) {
                    return isMinor(other, turn) && other.end() > turn.start() - margin &&
                           other.start() < turn.end() + margin;
                });
                insertInOrder(turn, track.turns);
            } else {
                insertInOrder(candidate.turn, refused);
            }
        }
    }
    dropRattles(track);
    // Now that each turn's neighbours are known, it can be fitted at its best.
    for (std::size_t k = 0; k < track.turns.size();) {
        Turn turn = track.turns[k];
        narrow(track, turn);
        if (!confirm(track, turn, least)) {
            turn = track.turns[k];
        }
        const bool isKnown = k > 0 && turn.start() < track.turns[k - 1].end() + 2 * track.step;
        if (!isKnown && confirm(track, turn, least)) {
            track.turns[k++] = turn;
        } else {
            track.turns.erase(track.turns.begin() + static_cast<std::ptrdiff_t>(k));
        }
    }
    std::ranges::sort(track.turns, {}, &Turn::time);
}

} // namespace carom::audit
