#pragma once

#include "core/piecewise/model.h"
#include "core/simulation/simulator.h"

namespace carom::piecewise {

/// The ledger in the Model's units, and the way of collisions to the sink.
struct Books {
    Ledger ledger;
    double lostToElasticLocks = 0;
    CollisionSink* sink = nullptr; ///< For the length of one `advance`.
    double time = 0;               ///< Of the present event, in seconds.
    std::uint64_t event = 0;       ///< The index of its first collision.
    std::int64_t work = 0;         ///< What is left of the call's limit.

    /// Counts a collision whose impulse and loss are in the ledger already. It is in the Model's units.
    void report(Collision collision, const Model& model);
};

Ledger inSeconds(Ledger ledger, const Model& model);

} // namespace carom::piecewise
