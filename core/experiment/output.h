#pragma once

#include "core/experiment/readout.h"

#include <memory>

namespace carom {

/// What a question measures: a readout, its extreme over the trial, or arithmetic on those. One thread may
/// use it at a time, so give each a copy.
class Output {
public:
    /// Throws BadQuestion.
    Output(const Scene& scene, std::string_view text);

    /// An output whose greatest or least value over the trial is wanted.
    struct Extreme {
        std::vector<Output> of; ///< Just one.
        double sign = 1;        ///< -1 for the least.
    };

    const std::string& name() const { return name_; }

    /// None for arithmetic.
    std::optional<Quantity> quantity() const;

    /// Whether a whole turn more or less is the same value.
    bool wrapsAround() const { return quantity() == Quantity::Rotation && extremes_.empty(); }

    /// The most that any of its readouts needs.
    Readout::Needs needs() const;

    std::span<const Readout> readouts() const { return readouts_; }
    std::span<const Extreme> extremes() const { return extremes_; }

    /// `extremeValues` goes with `extremes()`. The value is `noValue` unless it is finite.
    Measured read(const TrialMoment& moment, std::span<const Measured> extremeValues = {}) const;

private:
    /// muParser's, made when it is first needed. A copy starts without one.
    struct Calculator {
        struct State;

        Calculator() = default;
        Calculator(const Calculator& /*other*/) noexcept {}
        Calculator& operator=(const Calculator& other) noexcept;

        std::shared_ptr<State> state;
    };

    bool isLoneTerm() const { return formula_ == "r0" || formula_ == "e0"; }
    std::size_t takeName(const Scene& scene, std::string_view rest, std::size_t size);
    Measured calculate(std::span<const Measured> terms) const;

    std::string name_;
    std::string formula_; ///< In which r0, r1... are the readouts, and e0, e1... the extremes.
    std::vector<Readout> readouts_;
    std::vector<Extreme> extremes_;
    mutable Calculator calculator_;
};

} // namespace carom
