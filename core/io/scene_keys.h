#pragma once

#include "core/scene/kinds.h"

#include <deque>

namespace carom {

/// What the reader holds until it has checked it.
struct PendingValues {
    std::string format;
    double version = 0;
    OneOfEachKind objects;
};

struct Section;

/// A key of the scene file, and where its value goes.
struct SceneKey {
    std::string_view name;
    std::variant<double*, bool*, std::string*, const Section*, std::optional<double>*, Color*, std::uint64_t*,
                 LinkKind*>
        target;
    bool isRequired = false;
};

/// A JSON object of the scene file: the whole, a group such as "box", or each item in the list of a kind.
struct Section {
    std::string_view name; ///< Empty but for a group.
    std::vector<SceneKey> keys;
    std::optional<Kind> kind;
};

/// Every key of the format, from the tables of properties. The targets point into `settings` and `pending`.
class SceneKeys {
public:
    SceneKeys(SceneSettings& settings, PendingValues& pending);
    SceneKeys(const SceneKeys&) = delete;
    SceneKeys& operator=(const SceneKeys&) = delete;

    const Section& root() const { return sections_.front(); }

private:
    std::deque<Section> sections_;
};

} // namespace carom
