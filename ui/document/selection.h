#pragma once

#include "core/scene/kinds.h"

namespace carom {

/// Some objects of a scene, by their places.
class Selection {
public:
    using Indices = std::vector<ObjectIndex>;

    Selection() = default;
    explicit Selection(ObjectRef object) { set(object.kind, {object.index}); }
    Selection(Kind kind, Indices indices) { set(kind, std::move(indices)); }

    static Selection allOf(const SceneObjects& objects);

    /// Sorted.
    const Indices& of(Kind kind) const { return indices_[static_cast<std::size_t>(kind)]; }
    const Indices& balls() const { return of(kindOf<Ball>); }
    void set(Kind kind, Indices indices);

    bool contains(ObjectRef object) const {
        return std::ranges::binary_search(of(object.kind), object.index);
    }
    void setContains(ObjectRef object, bool contained);

    std::size_t size() const;
    bool empty() const { return size() == 0; }
    bool hasOnlyBalls() const { return size() == balls().size(); }

    /// Empty unless there is exactly one.
    std::optional<Kind> soleKind() const;

    friend bool operator==(const Selection&, const Selection&) = default;

private:
    std::array<Indices, kindCount> indices_;
};

/// Copies of them.
SceneObjects objectsAt(const Selection& places, const SceneObjects& all);

/// With all objects that name one of its balls, and so cannot do without it.
Selection withDependants(Selection selection, const SceneObjects& all);

/// `count` indices from `first` on.
std::vector<ObjectIndex> indexRange(std::size_t first, std::size_t count);

void sortUnique(std::vector<ObjectIndex>& indices);

} // namespace carom
