#pragma once

#include "core/simulation/simulator.h"

namespace carom {

/// How the exact rule finds its collisions. Every choice gives the same history, bit for bit; tests and
/// benchmarks use them to show that. A search other than the automatic one is the fast engine's, which knows
/// no links, pushes, table or tumbling.
struct ExactOptions {
    enum class Search : std::uint8_t { Automatic, AllPairs, Grid };

    Search search = Search::Automatic;
    bool vectorInstructions = true; ///< Where the processor has them.
};

/// Starts the scene under the exact rule (docs/model.md). Throws CannotStart if balls overlap or cross a
/// wall. A clone holds little more than 64 bytes a ball, and searches afresh when it is first advanced.
std::unique_ptr<Simulator> makeExactSimulator(const Scene& scene);
std::unique_ptr<Simulator> makeExactSimulatorWith(const Scene& scene, ExactOptions options);

} // namespace carom
