#pragma once

#include "core/recording/audit/results.h"

#include <map>

namespace carom::audit {

/// Finds pairs that stay inside each other while the loop keeps nudging them, each time too gently to count
/// as a collision.
class OverlapChecker {
public:
    explicit OverlapChecker(const Context& context) : context_(context) {}

    void take(const Step& step);

    /// Reports those that `results` does not have yet.
    void finish(Results& results);

private:
    struct Overlap {
        std::size_t firstFrame = 0;
        std::size_t lastFrame = 0;
        std::size_t nudges = 0; ///< Frames in which nothing but the pair can have acted.
        std::size_t wrongs = 0; ///< Those in which they were not simply pushed apart.
        double deepest = 0;
        bool wereFree = false; ///< Before it; otherwise some lasting force may be at work.
        std::optional<Incident> stuck;
    };

    bool isWrong(const Mover& a, const Mover& b, double duration) const;
    void close(const Overlap& overlap);

    const Context& context_;
    std::map<std::pair<BallIndex, BallIndex>, Overlap> open_;
    std::vector<std::pair<Incident, std::size_t>> found_; ///< With the number of nudges.
};

} // namespace carom::audit
