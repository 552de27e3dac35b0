#include "core/analysis/gas_meter.h"

#include "core/platform/system.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

namespace carom {
namespace {

constexpr std::uint64_t workBetweenStops = 5'000;
constexpr std::int64_t slicesKeptAround = 250;

/// The balls per bin that a gas in equilibrium has.
std::vector<Vec2> maxwellCurve(std::span<const BallIndex> balls, std::span<const double> masses, double kT,
                               double binWidth) {
    constexpr std::size_t points = 2 * SpeedHistogram::bins;
    // Samples stand for the masses of many balls; the golden ratio avoids their patterns.
    const std::size_t samples = std::min<std::size_t>(balls.size(), 200);
    const auto count = static_cast<double>(balls.size());
    std::vector<Vec2> curve;
    for (std::size_t point = 0; point <= points; ++point) {
        curve.push_back({binWidth * static_cast<double>(point) / 2, 0});
    }
    for (std::size_t k = 0; k < samples; ++k) {
        const double place = std::fmod(static_cast<double>(k) * std::numbers::phi, 1) * count;
        const double cold = masses[balls[samples == balls.size() ? k : static_cast<std::size_t>(place)]] / kT;
        for (auto& [speed, share] : curve) {
            share += cold * speed * std::exp(-cold * speed * speed / 2) * binWidth * count /
                     static_cast<double>(samples);
        }
    }
    return curve;
}

} // namespace

void GasMeter::Tally::add(const Tally& other) {
    energy += other.energy;
    speed += other.speed;
    push += other.push;
    meetings += other.meetings;
    speeds.add(other.speeds);
}

GasMeter::GasMeter(std::shared_ptr<const Scene> scene, Start start, int framesPerSlice)
    : scene_(std::move(scene)), start_(std::move(start)), framesPerSlice_(framesPerSlice) {}

double GasMeter::timeOf(std::int64_t slice) const {
    return static_cast<double>(slice) * framesPerSlice_ * frameStep_;
}

std::int64_t GasMeter::slicesBy(double time) const {
    return static_cast<std::int64_t>(std::clamp(time / timeOf(1) + 1e-7, 0.0, 1e15));
}

std::optional<double> GasMeter::resumesAt(double time) const {
    const std::int64_t end = slicesBy(time);
    for (std::int64_t index = std::max<std::int64_t>(0, end - slicesPerWindow); index < end; ++index) {
        if (!slices_.contains(index)) {
            return simulator_ && nextSlice_ == index ? std::nullopt : std::optional(timeOf(index));
        }
    }
    return std::nullopt;
}

std::optional<GasReading> GasMeter::read(double time, std::unique_ptr<Simulator> shortcut,
                                         const std::atomic<bool>& stop) {
    if (groups_.empty()) {
        sortBalls();
    }
    const std::int64_t end = slicesBy(time);
    const std::int64_t first = std::max<std::int64_t>(0, end - slicesPerWindow);
    std::erase_if(slices_, [end](const auto& kept) { return std::abs(kept.first - end) > slicesKeptAround; });
    Slice sum(groups_.size());
    if (end == 0) {
        frame_ = startFrame(*scene_);
        sample(sum);
    }
    for (std::int64_t index = first; index < end; ++index) {
        if (!slices_.contains(index)) {
            if (nextSlice_ > index) {
                simulator_.reset();
            }
            if (shortcut && (!simulator_ || shortcut->time() > simulator_->time())) {
                simulator_ = std::exchange(shortcut, nullptr);
            }
            if (!measure(index, stop)) {
                simulator_.reset();
                return std::nullopt;
            }
        }
        for (std::size_t group = 0; group < sum.size(); ++group) {
            sum[group].add(slices_[index][group]);
        }
    }
    return readingOf(sum, first, end);
}

void GasMeter::sortBalls() {
    const auto keyOf = [this](BallIndex ball) {
        return std::bit_cast<std::uint32_t>(scene_->balls[ball].color);
    };
    std::map<std::uint32_t, std::size_t> places;
    for (BallIndex i = 0; i < scene_->balls.size(); ++i) {
        const Ball& ball = scene_->balls[i];
        masses_.push_back(massOf(ball, scene_->massLaw));
        if (!ball.pinned) {
            all_.balls.push_back(i);
            const auto [place, isNew] = places.try_emplace(keyOf(i), groups_.size());
            if (isNew) {
                groups_.push_back({ball.color, {}});
            }
            groups_[place->second].balls.push_back(i);
        }
    }
    std::ranges::stable_sort(groups_, std::greater(), [](const Group& group) { return group.balls.size(); });
    Group others;
    for (; groups_.size() > mostColors; groups_.pop_back()) {
        others.balls.insert(others.balls.end(), groups_.back().balls.begin(), groups_.back().balls.end());
    }
    groups_.push_back(std::move(others));
    groupOf_.assign(scene_->balls.size(), std::numeric_limits<std::uint8_t>::max());
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        for (const BallIndex ball : groups_[group].balls) {
            groupOf_[ball] = static_cast<std::uint8_t>(group);
        }
    }
    reach_ = reachOfCentres(*scene_);
    law_ = hardDiskLaw(*scene_);
}

bool GasMeter::advanceTo(double time, CollisionSink* sink, const std::atomic<bool>& stop) {
    Outcome outcome = Outcome::Paused;
    while (outcome == Outcome::Paused && !stop && platform::giveWay()) {
        outcome = simulator_->advance({.time = time}, workBetweenStops, sink);
    }
    return outcome == Outcome::Reached;
}

bool GasMeter::measure(std::int64_t index, const std::atomic<bool>& stop) {
    try {
        if (!simulator_) {
            simulator_ = start_(*scene_);
        }
    } catch (const CannotStart&) {
        return false;
    }
    Slice slice(groups_.size());
    SinkOf counter([&](const Collision& collision) { countCollision(collision, slice); });
    // The first slice also has the collisions at time 0.
    if ((index > 0 && !advanceTo(timeOf(index), nullptr, stop)) ||
        !advanceTo((timeOf(index) + timeOf(index + 1)) / 2, &counter, stop)) {
        return false;
    }
    simulator_->sample(simulator_->time(), frame_);
    sample(slice);
    if (!advanceTo(timeOf(index + 1), &counter, stop)) {
        return false;
    }
    slices_[index] = std::move(slice);
    nextSlice_ = index + 1;
    return true;
}

void GasMeter::countCollision(const Collision& collision, Slice& slice) const {
    if (collision.isPair()) {
        for (const BallIndex ball : {collision.a.ball, collision.b.ball}) {
            if (groupOf_[ball] < slice.size()) {
                ++slice[groupOf_[ball]].meetings;
            }
        }
    } else if (collision.wall < Wall::Barrier && groupOf_[collision.a.ball] < slice.size()) {
        const bool upright = collision.wall == Wall::Left || collision.wall == Wall::Right;
        slice[groupOf_[collision.a.ball]].push +=
            std::abs(collision.impulse) / (4 * (upright ? reach_.height : reach_.width));
    }
}

void GasMeter::sample(Slice& slice) const {
    std::vector<double> speeds(frame_.balls.size());
    double fastest = 0;
    double squares = 0;
    for (const BallIndex ball : all_.balls) {
        speeds[ball] = length(frame_.balls[ball].velocity);
        fastest = std::max(fastest, speeds[ball]);
        squares += speeds[ball] * speeds[ball] / static_cast<double>(all_.balls.size());
    }
    for (Tally& tally : slice) {
        // With room for Maxwell's tail, which a gas may not have yet.
        tally.speeds = SpeedHistogram::reaching(std::max(fastest, 2.5 * std::sqrt(squares)));
    }
    for (const BallIndex ball : all_.balls) {
        Tally& tally = slice[groupOf_[ball]];
        tally.energy += masses_[ball] * speeds[ball] * speeds[ball] / 2;
        tally.speed += speeds[ball];
        tally.speeds.count(speeds[ball]);
    }
}

GasReading GasMeter::readingOf(const Slice& sum, std::int64_t first, std::int64_t end) const {
    GasReading reading{
        .from = timeOf(first), .until = timeOf(end), .area = reach_.width * reach_.height, .law = law_};
    Tally total;
    for (std::size_t group = 0; group < sum.size(); ++group) {
        total.add(sum[group]);
        if (group + 1 < sum.size()) {
            reading.byColor.push_back(gaugesOf(groups_[group], sum[group], end - first));
        }
    }
    reading.all = gaugesOf(all_, total, end - first);
    return reading;
}

GasGauges GasMeter::gaugesOf(const Group& group, const Tally& sum, std::int64_t slices) const {
    GasGauges gauges{.color = group.color, .balls = group.balls.size(), .speeds = sum.speeds};
    if (group.balls.empty()) {
        return gauges;
    }
    const auto count = static_cast<double>(gauges.balls);
    const auto samples = static_cast<double>(std::max<std::int64_t>(1, slices));
    gauges.temperature = sum.energy / (count * samples);
    gauges.meanSpeed = sum.speed / (count * samples);
    for (double& balls : gauges.speeds.counts) {
        balls /= samples;
    }
    if (sum.meetings > 0) {
        gauges.meanFreePath = sum.speed * timeOf(1) / sum.meetings;
    }
    const double area = reach_.width * reach_.height;
    if (slices > 0 && reach_.walls && area > 0 && !scene_->view.oneDimensional) {
        gauges.pressure = sum.push / timeOf(slices);
    }
    if (gauges.temperature > 0 && !scene_->view.oneDimensional) {
        gauges.equilibrium = maxwellCurve(group.balls, masses_, gauges.temperature, sum.speeds.binWidth);
        if (gauges.pressure) {
            gauges.compressibility = *gauges.pressure * area / (count * gauges.temperature);
        }
    }
    return gauges;
}

} // namespace carom
