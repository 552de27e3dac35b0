#include "core/io/scene_keys.h"

#include <algorithm>

namespace carom {
namespace {

template <typename Owner>
SceneKey sceneKeyOf(const Property<Owner>& property, Owner& owner) {
    return std::visit(
        [&](auto* value) {
            return SceneKey{property.name(), value, property.saved == Saved::Required};
        },
        property.slot(owner));
}

} // namespace

SceneKeys::SceneKeys(SceneSettings& settings, PendingValues& pending) {
    Section& root = sections_.emplace_back();
    root.keys = {{"format", &pending.format, true}, {"version", &pending.version, true}};
    for (const SceneProperty& property : sceneProperties()) {
        auto section = std::ranges::find(sections_, property.group(), &Section::name);
        if (section == sections_.end()) {
            section = sections_.insert(section, {property.group()});
            root.keys.push_back({property.group(), &*section, property.saved == Saved::Required});
        }
        section->keys.push_back(sceneKeyOf(property, settings));
    }
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        Section& item = sections_.emplace_back(Section{.kind = kindOf<Object>});
        for (const Property<Object>& property : table.properties()) {
            item.keys.push_back(sceneKeyOf(property, std::get<Object>(pending.objects)));
        }
        root.keys.push_back({table.names.key, &item, std::is_same_v<Object, Ball>});
    });
}

} // namespace carom
