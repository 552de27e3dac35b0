#pragma once

#include "core/piecewise/motion/active_set.h"
#include "core/piecewise/motion/piece.h"

namespace carom::piecewise {

/// The Taylor series of a mechanism under an active set, exact to rounding. With W the inverse masses, G the
/// Jacobian J plus sliding friction, f the known forces, and subscripts for powers of time:
///
///     a             = W (f_k + sum[j = 1..k] G_j' force_(k-j))
///     J W G' force_k = -J_0 a - (k + 1) sum[j = 1..k+1] J_j v_(k+1-j)
///     v_(k+1)       = (a + W G_0' force_k) / (k + 1)
class Expansion {
public:
    /// The arguments must outlast it.
    Expansion(const Mechanism& mechanism, const ActiveSet& set, double still);

    /// False where the forces do not fit the active set after all.
    bool fits() const { return fits_; }

    const Motion& motion() const { return motion_; }

    /// The piece, up to its first event and for `longest` at most. It gives the pads that turn too fast for a
    /// series, if those are what cut it short.
    Piece piece(double longest, std::vector<std::uint32_t>& slowPads) const;

private:
    void addKnownForces(int power);
    void expand(int power);
    bool isWithinBounds() const;
    double trustedSpan(double longest) const;
    double firstContactEvent(double span) const;
    double firstSpringEvent(double span) const;
    double firstPadEvent(const Loads::Pad& pad, double span) const;
    void addLedger(Piece& piece) const;

    const Mechanism& mechanism_;
    const ActiveSet& set_;
    const Loads& loads_;
    double still_;
    Motion motion_;
    std::vector<Polar> slips_; ///< Per pad.
    Series misfit_{};          ///< How far redundant rows disagree.
    bool fits_ = true;
};

/// When the first of the mechanism's open gaps closes, or a ball passes a barrier's end. At most `span`.
double firstGapEvent(const Mechanism& mechanism, const Piece& piece, std::span<const Gap> held, double span);

} // namespace carom::piecewise
