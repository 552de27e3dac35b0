#include "core/physics/link_problems.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/physics/links.h"
#include "core/physics/problems.h"

namespace carom {
namespace {

using LinkFault = LinkProblem::Cause;

/// 0 if it names none that the scene lacks.
template <typename Object>
BallId missingBallOf(const Object& object, const BallsById& balls) {
    for (const auto member : KindTable<Object>::ballIds) {
        if (object.*member != 0 && !balls.find(object.*member)) {
            return object.*member;
        }
    }
    return 0;
}

/// The free ball that `speedOf(its mass)` takes past the limit on speed, or 0.
template <typename Speed>
BallId overdrivenBallOf(std::array<BallId, 2> ids, const Scene& scene, const BallsById& balls,
                        Speed speedOf) {
    for (const BallId id : ids) {
        if (const auto ball = balls.find(id);
            ball && !scene.balls[*ball].pinned &&
            speedOf(massOf(scene.balls[*ball], scene.massLaw)) > limits::maxSpeed) {
            return id;
        }
    }
    return 0;
}

BallId overdrivenBallOf(const Push& push, const Scene& scene, const BallsById& balls) {
    return overdrivenBallOf({push.ball, push.against}, scene, balls,
                            [&push](double mass) { return length(push.impulse) / mass; });
}

/// So stiff a spring would move its ball by less than the rounding in its position.
BallId overdrivenBallOf(const Link& link, const Scene& scene, const BallsById& balls) {
    return overdrivenBallOf({link.ball, link.other}, scene, balls, [&link](double mass) {
        return link.isElastic() ? link.length * std::sqrt(link.stiffness / mass) : 0;
    });
}

template <typename Object>
std::string subjectOf(const Object& object) {
    return phrase("Core", KindTable<Object>::names.title) + ' ' +
           nameAndId(Ball{.id = object.id, .name = object.name});
}

} // namespace

bool fits(const Link& link, double distance) {
    return link.isElastic() || isTaut(link, distance) ||
           (link.kind == LinkKind::String && distance < link.length);
}

bool isTaut(const Link& link, double distance) {
    return !link.isElastic() && std::abs(distance - link.length) <= limits::linkFit * link.length;
}

std::vector<LinkProblem> findLinkProblems(const Scene& scene) {
    std::vector<LinkProblem> problems;
    if (scene.links.empty() && scene.pushes.empty()) {
        return problems;
    }
    const BallsById balls(scene);
    for (ObjectIndex i = 0; i < scene.links.size(); ++i) {
        const Link& link = scene.links[i];
        if (const auto ends = endsOf(link, scene, balls); !ends) {
            problems.push_back({{kindOf<Link>, i}, LinkFault::MissingBall, missingBallOf(link, balls)});
        } else if (!fits(link, ends->distance())) {
            problems.push_back({{kindOf<Link>, i}, LinkFault::Misfit, 0, ends->distance()});
        } else if (const BallId ball = overdrivenBallOf(link, scene, balls)) {
            problems.push_back({{kindOf<Link>, i}, LinkFault::TooHard, ball});
        }
    }
    for (ObjectIndex i = 0; i < scene.pushes.size(); ++i) {
        if (const BallId missing = missingBallOf(scene.pushes[i], balls)) {
            problems.push_back({{kindOf<Push>, i}, LinkFault::MissingBall, missing});
        } else if (const BallId ball = overdrivenBallOf(scene.pushes[i], scene, balls)) {
            problems.push_back({{kindOf<Push>, i}, LinkFault::TooHard, ball});
        }
    }
    return problems;
}

std::string describe(const LinkProblem& problem, const Scene& scene) {
    const ObjectIndex index = problem.object.index;
    if (problem.cause == LinkFault::TooHard && problem.object.kind == kindOf<Link>) {
        return phrase("Core", "%1 is too stiff for ball %2: a stretch by its length would give over 1e9 m/s. "
                              "Use a rod instead.")
            .with(subjectOf(scene.links[index]), problem.ball);
    }
    if (problem.cause == LinkFault::TooHard) {
        return phrase("Core", "%1 would change the velocity of ball %2 by more than the limit of 1e9 m/s.")
            .with(subjectOf(scene.pushes[index]), problem.ball);
    }
    if (problem.cause == LinkFault::MissingBall) {
        return phrase("Core", "%1 names ball %2, which the scene does not have.")
            .with(problem.object.kind == kindOf<Link> ? subjectOf(scene.links[index])
                                                      : subjectOf(scene.pushes[index]),
                  problem.ball);
    }
    const Link& link = scene.links[index];
    // With enough digits that the distance, if copied, fits.
    return (link.kind == LinkKind::Rod
                ? phrase("Core", "%1 is a rod of %2 m, but its ends start %3 m apart.")
                : phrase("Core", "%1 is a string of %2 m, too short for ends that start %3 m apart."))
        .with(subjectOf(link), numberText(link.length, 8), numberText(problem.distance, 8));
}

void mendLinks(Scene& scene) {
    std::vector<LinkProblem> problems = findLinkProblems(scene);
    std::ranges::reverse(problems); // So that erasing moves none that is still to come.
    for (const LinkProblem& problem : problems) {
        const ObjectIndex index = problem.object.index;
        if (problem.object.kind == kindOf<Push>) {
            scene.pushes.erase(scene.pushes.begin() + index);
            continue;
        }
        scene.links[index].length = problem.distance;
        if (problem.cause != LinkFault::Misfit || brokenLimit(scene.links[index], scene)) {
            scene.links.erase(scene.links.begin() + index);
        }
    }
}

std::vector<std::string> findIdleKeys(const Scene& scene) {
    std::vector<std::string> sentences;
    for (const Link& link : scene.links) {
        if (link.stiffness != 0 && !link.isElastic()) {
            sentences.push_back(phrase("Core", "%1 is no spring or bumper, so its stiffness has no effect.")
                                    .with(subjectOf(link)));
        }
        if (link.restitution != 0 && link.kind != LinkKind::String) {
            sentences.push_back(
                phrase("Core", "%1 is no string, so its restitution has no effect.").with(subjectOf(link)));
        }
    }
    if (scene.tumbling && !scene.sticking) {
        sentences.push_back(phrase("Core", "Tumbling has no effect without sticking."));
    }
    if (!scene.table.rolling &&
        (scene.table.rollingResistance != 0 ||
         std::ranges::any_of(scene.balls, [](const Ball& ball) { return ball.roll != Vec2{}; }))) {
        sentences.push_back(phrase(
            "Core", "A ball's roll and the rolling resistance have no effect without \"table.rolling\"."));
    }
    return sentences;
}

} // namespace carom
