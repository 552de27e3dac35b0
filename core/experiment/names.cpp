#include "core/experiment/names.h"

#include "core/base/phrase.h"
#include "core/io/file_error.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace carom {
namespace {

/// Calls `visit(ref, object)`.
template <typename Visit>
void forEachObjectIn(const Scene& scene, Visit visit) {
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const std::vector<Object>& objects = scene.*table.list;
        for (ObjectIndex index = 0; index < objects.size(); ++index) {
            visit(ObjectRef{kindOf<Object>, index}, objects[index]);
        }
    });
}

std::vector<ObjectRef> objectsNamed(const Scene& scene, std::string_view name) {
    std::vector<ObjectRef> named;
    forEachObjectIn(scene, [&](ObjectRef ref, const auto& object) {
        if (!name.empty() && object.name == name) {
            named.push_back(ref);
        }
    });
    return named;
}

/// Levenshtein's distance, whatever the letter case.
std::size_t editDistance(std::string_view first, std::string_view second) {
    constexpr std::size_t longest = 80;
    const std::string a = lowerCase(first.substr(0, longest));
    const std::string b = lowerCase(second.substr(0, longest));
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t k = 1; k < row.size(); ++k) {
            const std::size_t swapped = diagonal + (letter == b[k - 1] ? 0 : 1);
            diagonal = row[k];
            row[k] = std::min({swapped, row[k] + 1, row[k - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::optional<ObjectRef> findObject(const Scene& scene, std::string_view name) {
    const std::vector<ObjectRef> named = objectsNamed(scene, name);
    if (named.size() > 1) {
        throw BadQuestion(phrase("Core", "Several objects are named %1. Say %2 or %3.")
                              .with(inQuotes(name), idNameOf(scene, named[0]), idNameOf(scene, named[1])));
    }
    if (!named.empty()) {
        return named.front();
    }
    std::optional<ObjectRef> found;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const char* end = name.data() + name.size();
        std::uint64_t id = 0;
        if (name.starts_with(table.names.noun) &&
            std::from_chars(name.data() + table.names.noun.size(), end, id).ptr == end) {
            const std::vector<Object>& objects = scene.*table.list;
            if (const auto object = std::ranges::find(objects, id, &Object::id); object != objects.end()) {
                found = {kindOf<Object>, static_cast<ObjectIndex>(object - objects.begin())};
            }
        }
    });
    return found;
}

std::string idNameOf(const Scene& scene, ObjectRef object) {
    std::string name;
    withKind(object.kind, [&](auto table) {
        name = std::string(table.names.noun) + std::to_string((scene.*table.list)[object.index].id);
        // Another object may have that as its name, but "ball02" is ball 2 as well.
        while (std::ranges::any_of(objectsNamed(scene, name), [&](ObjectRef ref) { return ref != object; })) {
            name.insert(table.names.noun.size(), "0");
        }
    });
    return name;
}

std::string questionNameOf(const Scene& scene, ObjectRef object) {
    std::string name;
    withKind(object.kind, [&](auto table) { name = (scene.*table.list)[object.index].name; });
    return objectsNamed(scene, name).size() == 1 ? name : idNameOf(scene, object);
}

std::vector<ObjectRef> objectsToSuggest(const Scene& scene, std::string_view name) {
    constexpr std::size_t few = 8;
    std::vector<ObjectRef> objects;
    std::optional<ObjectRef> closest;
    std::size_t least = 3;
    forEachObjectIn(scene, [&](ObjectRef ref, const auto& object) {
        if (ref.index < few) {
            objects.push_back(ref);
        } else if (!object.name.empty() && editDistance(name, object.name) < least) {
            least = editDistance(name, object.name);
            closest = ref;
        }
    });
    if (closest) {
        objects.push_back(*closest);
    }
    return objects;
}

std::size_t leadingObjectName(const Scene& scene, std::string_view text) {
    std::size_t longest = 0;
    forEachObjectIn(scene, [&](ObjectRef /*ref*/, const auto& object) {
        const std::size_t size = object.name.size();
        if (size > longest && size + 1 < text.size() && text[size] == '.' && !isDigit(text[size + 1]) &&
            text.starts_with(object.name)) {
            longest = size;
        }
    });
    return longest;
}

std::string nearestNames(std::string_view name, std::vector<std::string> names) {
    // A key without its object, or a group without its key, is closer than its length makes it.
    const auto distance = [name](std::string_view other) {
        const std::size_t dot = std::min(other.rfind('.'), other.size() - 1);
        return std::min({editDistance(name, other), editDistance(name, other.substr(dot + 1)) + 1,
                         editDistance(name, other.substr(0, dot)) + 1});
    };
    std::ranges::stable_sort(names, {}, distance);
    std::string list;
    for (std::size_t k = 0; k < std::min<std::size_t>(names.size(), 3); ++k) {
        list += (k > 0 ? ", " : "") + names[k];
    }
    return list;
}

} // namespace carom
