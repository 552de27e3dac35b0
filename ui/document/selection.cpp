#include "ui/document/selection.h"

#include <numeric>
#include <unordered_set>

namespace carom {

Selection Selection::allOf(const SceneObjects& objects) {
    Selection all;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        all.set(kindOf<Object>, indexRange(0, (objects.*table.list).size()));
    });
    return all;
}

void Selection::set(Kind kind, Indices indices) {
    sortUnique(indices);
    indices_[static_cast<std::size_t>(kind)] = std::move(indices);
}

void Selection::setContains(ObjectRef object, bool contained) {
    Indices& indices = indices_[static_cast<std::size_t>(object.kind)];
    std::erase(indices, object.index);
    if (contained) {
        indices.insert(std::ranges::lower_bound(indices, object.index), object.index);
    }
}

std::size_t Selection::size() const {
    std::size_t count = 0;
    for (const Indices& indices : indices_) {
        count += indices.size();
    }
    return count;
}

std::optional<Kind> Selection::soleKind() const {
    const auto* first = std::ranges::find_if_not(indices_, &Indices::empty);
    return first != indices_.end() && first->size() == size()
               ? std::optional(static_cast<Kind>(first - indices_.begin()))
               : std::nullopt;
}

SceneObjects objectsAt(const Selection& places, const SceneObjects& all) {
    SceneObjects objects;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        (objects.*table.list).reserve(places.of(kindOf<Object>).size());
        for (const ObjectIndex index : places.of(kindOf<Object>)) {
            (objects.*table.list).push_back((all.*table.list)[index]);
        }
    });
    return objects;
}

Selection withDependants(Selection selection, const SceneObjects& all) {
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const std::vector<Object>& objects = all.*table.list;
        if (table.ballIds.empty() || objects.empty()) {
            return;
        }
        std::unordered_set<BallId> ids;
        for (const BallIndex ball : selection.balls()) {
            ids.insert(all.balls[ball].id);
        }
        for (ObjectIndex i = 0; i < objects.size(); ++i) {
            if (std::ranges::any_of(table.ballIds,
                                    [&](auto member) { return ids.contains(objects[i].*member); })) {
                selection.setContains({kindOf<Object>, i}, true);
            }
        }
    });
    return selection;
}

std::vector<ObjectIndex> indexRange(std::size_t first, std::size_t count) {
    std::vector<ObjectIndex> indices(count);
    std::iota(indices.begin(), indices.end(), static_cast<ObjectIndex>(first));
    return indices;
}

void sortUnique(std::vector<ObjectIndex>& indices) {
    if (!std::ranges::is_sorted(indices)) {
        std::ranges::sort(indices);
    }
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

} // namespace carom
