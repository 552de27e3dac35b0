#pragma once

#include "core/scene/kinds.h"

namespace carom {

/// A link or a push with which no run can start.
struct LinkProblem {
    enum class Cause : std::uint8_t { MissingBall, Misfit, TooHard };

    ObjectRef object;
    Cause cause = Cause::MissingBall;
    BallId ball = 0;     ///< That is missing, or pushed too hard.
    double distance = 0; ///< Between the ends of a link that does not fit, m.
};

/// Whether it can start with its ends so far apart.
bool fits(const Link& link, double distance);

/// Whether it is a rod or a string, and at its full length there.
bool isTaut(const Link& link, double distance);

/// One for each such object: the links in order, and then the pushes.
std::vector<LinkProblem> findLinkProblems(const Scene& scene);

std::string describe(const LinkProblem& problem, const Scene& scene);

/// Gives each link that does not fit the length that does, and drops what cannot be mended.
void mendLinks(Scene& scene);

/// Keys that are set, but that mean nothing where they stand. One sentence each.
std::vector<std::string> findIdleKeys(const Scene& scene);

} // namespace carom
