#include "core/io/scene_keys.h"

#include <algorithm>

namespace carom {
namespace {

template <typename Owner>
SceneKey sceneKeyOf(const Property<Owner>& property, Owner& owner) {
    return std::visit(
        [&](auto* value) {
            return SceneKey{property.name(), value, property.saved == Saved::Required, property.version};
        },
        property.slot(owner));
}

} // namespace

SceneKeys::SceneKeys(SceneSettings& settings, PendingValues& pending) {
    for (const BallProperty& property : ballProperties()) {
        keys_[Section::Ball].push_back(sceneKeyOf(property, pending.ball));
    }
    for (const Property<Barrier>& property : barrierProperties()) {
        keys_[Section::Barrier].push_back(sceneKeyOf(property, pending.barrier));
    }
    keys_[Section::Balls] = keys_[Section::Barriers] = {};
    std::vector<SceneKey>& root = keys_[Section::Root];
    root = {{"format", &pending.format, true},
            {"version", &pending.version, true},
            {"box", Section::Box, true},
            {"restitution", Section::Restitution},
            {"mass_law", Section::MassLaw},
            {"view", Section::View},
            {"barriers", Section::Barriers, false, barrierFileVersion},
            {"balls", Section::Balls, true}};
    auto last = static_cast<int>(Section::Barrier);
    for (const SceneProperty& property : sceneProperties()) {
        Section section = Section::Root;
        if (!property.group().empty()) {
            auto group = std::ranges::find(root, property.group(), &SceneKey::name);
            if (group == root.end()) {
                group = root.insert(group, {property.group(), Section{++last}, false, property.version});
            }
            section = std::get<Section>(group->target);
        }
        keys_[section].push_back(sceneKeyOf(property, settings));
    }
}

} // namespace carom
