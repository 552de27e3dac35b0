#include "core/analysis/finding.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/recording/recording.h"

#include <array>

namespace carom {

const FaultText& textOf(Fault fault) {
    static constexpr std::array<FaultText, faultKinds> texts{{
        {"false_contact", translatable("Catalog", "Bounces with no contact"),
         translatable("Catalog", "The test for contact uses bounding squares or too large a distance, or the "
                                 "radius given here is too small."),
         translatable("Catalog", "Test dx*dx + dy*dy <= (r1 + r2)*(r1 + r2).")},
        {"missed_contact", translatable("Catalog", "Balls pass through each other"),
         translatable("Catalog", "The step is too long for these speeds, or a pair is skipped, or it is "
                                 "handled twice and the second time undoes the first."),
         translatable("Catalog", "Take steps in which no ball moves more than a fraction of its radius, or "
                                 "solve for the time of contact. Handle each pair once.")},
        {"parting_pair", translatable("Catalog", "Parting balls are turned back"),
         translatable("Catalog", "The loop responds to any overlap, also after the pair has bounced."),
         translatable("Catalog", "Respond only if the balls approach: dot(v2 - v1, p2 - p1) < 0.")},
        {"stuck", translatable("Catalog", "Balls stick together"),
         translatable("Catalog",
                      "A pair still overlaps after its bounce, so the next frame bounces it again."),
         translatable("Catalog", "Respond only if the balls approach, and move them apart along the line "
                                 "between their centres.")},
        {"off_normal", translatable("Catalog", "Pushes off the line of centres"),
         translatable("Catalog",
                      "The loop swaps or reverses whole velocities, or applies the 1D formula to x "
                      "and to y."),
         translatable("Catalog", "Change only the part of each velocity along n = (p2 - p1) / |p2 - p1|.")},
        {"momentum", translatable("Catalog", "Momentum is not kept"),
         translatable("Catalog", "The second ball's formula uses the first one's new velocity, a sign or a "
                                 "mass is wrong, or the masses given here are not the true ones."),
         translatable("Catalog", "Work out one impulse J, then apply v1 -= J/m1 and v2 += J/m2.")},
        {"energy_gain", translatable("Catalog", "Collisions make energy"),
         translatable("Catalog",
                      "The restitution is above 1, the normal is not of unit length, or the impulse "
                      "is applied twice."),
         translatable("Catalog", "Use J = (1 + e) * u / (1/m1 + 1/m2), with u the speed of approach along a "
                                 "unit normal and e at most 1.")},
        {"wall_stuck", translatable("Catalog", "Balls stick in a wall"),
         translatable("Catalog",
                      "The loop reverses a ball whenever it overlaps a wall, also on its way out."),
         translatable("Catalog", "Put the ball back against the wall, and reverse it only if it moves into "
                                 "the wall.")},
        {"escape", translatable("Catalog", "Balls leave the box"),
         translatable("Catalog", "A wall is not tested, a fast ball jumps over it, or the box given here is "
                                 "too small."),
         translatable("Catalog", "Test all four walls after every move and every push, and put the ball back "
                                 "inside.")},
    }};
    return texts[static_cast<std::size_t>(fault)];
}

std::string evidenceOf(const Incident& incident, const Recording& recording, std::string_view sentence) {
    std::vector<std::string> words;
    words.reserve(incident.balls.size() + incident.figures.size());
    for (const CollisionSide& side : incident.balls) {
        words.push_back(labelOf(recording.balls[side.ball]));
    }
    for (const double figure : incident.figures) {
        words.push_back(numberText(figure + 0.0, 4));
    }
    return filled(sentence, words);
}

} // namespace carom
