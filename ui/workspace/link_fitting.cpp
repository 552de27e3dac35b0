#include "ui/workspace/link_fitting.h"

#include "core/physics/flight.h"
#include "core/physics/link_problems.h"
#include "core/physics/links.h"

namespace carom {

void keepLinksFitting(SceneEdit& steps, const Scene& before) {
    if (before.links.empty() || std::ranges::any_of(steps, [](const EditStep& step) {
            return std::holds_alternative<InsertOrRemove>(step);
        })) {
        return;
    }
    Scene after = before;
    for (EditStep step : steps) {
        trade(step, after);
    }
    const BallsById balls(before);
    Replace fitted;
    for (ObjectIndex i = 0; i < before.links.size(); ++i) {
        const Link& old = before.links[i];
        Link link = after.links[i];
        const auto oldEnds = endsOf(old, before, balls);
        const auto ends = endsOf(link, after, balls);
        if (!oldEnds || !ends || link.isElastic() || link.length != old.length ||
            !fits(old, oldEnds->distance())) {
            continue;
        }
        if (isTaut(old, oldEnds->distance()) ? !isTaut(link, ends->distance())
                                             : !fits(link, ends->distance())) {
            link.length = ends->distance();
            fitted.places.setContains({kindOf<Link>, i}, true);
            fitted.objects.links.push_back(std::move(link));
        }
    }
    if (!fitted.places.empty()) {
        steps.emplace_back(std::move(fitted));
    }
}

std::optional<LooseEnd> looseEndOf(const Link& link, const Scene& scene) {
    const BallsById balls(scene);
    const auto ends = endsOf(link, scene, balls);
    if (!ends) {
        return std::nullopt;
    }
    const auto holdOn = [&](BallId id) {
        const auto ball = balls.find(id);
        return !ball || scene.balls[*ball].pinned
                   ? never
                   : static_cast<double>(std::ranges::count_if(scene.links, [id](const Link& each) {
                         return each.ball == id || each.other == id;
                     }));
    };
    if (holdOn(link.other) < holdOn(link.ball)) {
        return LooseEnd{*balls.find(link.other), ends->ball};
    }
    return holdOn(link.ball) < never ? std::optional(LooseEnd{*balls.find(link.ball), ends->other})
                                     : std::nullopt;
}

Replace replacingLinks(const Selection::Indices& places, std::vector<Link> links, const Scene& scene) {
    std::map<BallIndex, Vec2> moved;
    for (std::size_t k = 0; k < links.size(); ++k) {
        const Link& old = scene.links[places[k]];
        if (const auto end = links[k].isElastic() ? std::nullopt : looseEndOf(old, scene)) {
            const Vec2 arm = scene.balls[end->ball].position - end->pivot;
            if (links[k].length != old.length && (isTaut(old, length(arm)) || !fits(links[k], length(arm))) &&
                !isTaut(links[k], length(arm))) {
                moved[end->ball] = end->pivot + direction(arm) * links[k].length;
            }
        }
    }
    auto step = stepOf<Replace>(places, std::move(links));
    for (const auto& [ball, position] : moved) {
        step.places.setContains({kindOf<Ball>, ball}, true);
        step.objects.balls.emplace_back(scene.balls[ball]).position = position;
    }
    return step;
}

std::optional<Tether> tetherOf(BallIndex ball, const Selection& moving, const Scene& scene) {
    std::optional<Tether> tether;
    if (scene.links.empty()) {
        return tether;
    }
    const BallsById balls(scene);
    const BallId id = scene.balls[ball].id;
    for (ObjectIndex i = 0; i < scene.links.size(); ++i) {
        const Link& link = scene.links[i];
        const auto ends = endsOf(link, scene, balls);
        if (!ends || link.isElastic() || (link.ball != id && link.other != id) ||
            !fits(link, ends->distance())) {
            continue;
        }
        const auto farEnd = balls.find(link.ball == id ? link.other : link.ball);
        if (!moving.contains(farEnd ? ObjectRef{kindOf<Ball>, *farEnd} : ObjectRef{kindOf<Link>, i}) &&
            (!tether || !farEnd)) {
            tether = {link.ball == id ? ends->other : ends->ball, link.length,
                      isTaut(link, ends->distance())};
        }
    }
    return tether;
}

} // namespace carom
