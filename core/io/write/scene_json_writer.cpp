#include "core/io/read/readers.h"
#include "core/io/scene_file.h"
#include "core/io/text/json_text.h"
#include "core/io/write/scene_writing.h"
#include "core/scene/kinds.h"

#include <algorithm>

namespace carom {
namespace {

template <typename Owner>
std::string valueJson(const Property<Owner>& property, const Owner& owner) {
    return property.visit(owner, []<typename Value>(const Value& value) -> std::string {
        if constexpr (std::is_same_v<Value, bool>) {
            return value ? "true" : "false";
        } else if constexpr (std::is_same_v<Value, std::string>) {
            return jsonString(value);
        } else if constexpr (std::is_same_v<Value, Color>) {
            return jsonString(colorText(value));
        } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
            return std::to_string(value);
        } else if constexpr (std::is_same_v<Value, LinkKind>) {
            return jsonString(linkKindNames[static_cast<std::size_t>(value)]);
        } else {
            return jsonNumber(std::optional<double>(value).value_or(0));
        }
    });
}

template <typename Owner>
bool isWritten(const Property<Owner>& property, const Owner& owner) {
    return property.saved >= Saved::Always || property.isSet(owner) ||
           (property.isNeededBy != nullptr && property.isNeededBy(owner));
}

template <typename Owner>
void appendObject(std::string& text, std::span<const Property<Owner>> properties, const Owner& owner,
                  std::span<const std::string> unknownKeys) {
    JsonLine object(text);
    for (const Property<Owner>& property : properties) {
        if (property.saved == Saved::IfGroupIsSet || isWritten(property, owner)) {
            object.raw(property.name(), valueJson(property, owner));
        }
    }
    for (const std::string& member : unknownKeys) {
        text.append(text.back() == '{' ? "" : ", ").append(member);
    }
    object.close();
}

template <typename Object>
void appendItem(std::string& text, const std::vector<Object>& objects, std::size_t index) {
    appendObject(text += index == 0 ? "\n    " : ",\n    ", KindTable<Object>::properties(), objects[index],
                 objects[index].unknownKeys.members());
}

std::span<const std::string> unknownKeysIn(const SceneSettings& settings, std::string_view group) {
    const auto found = settings.unknownKeys.find(group);
    return found != settings.unknownKeys.end() ? found->second.members() : std::span<const std::string>();
}

/// Everything up to the first ball.
std::string openingText(const Scene& scene) {
    const SceneSettings& settings = scene;
    std::string text = "{\n  \"format\": " + jsonString(sceneFormatName);
    const auto line = [&text](std::string_view key) -> std::string& {
        return text.append(",\n  \"").append(key).append("\": ");
    };
    line("version") += std::to_string(sceneFormatVersion);
    for (const std::string& member : unknownKeysIn(settings, "")) {
        text.append(",\n  ").append(member);
    }
    for (auto rest = sceneProperties(); !rest.empty();) {
        const SceneProperty& first = rest.front();
        const auto end = std::ranges::find_if(rest.subspan(1), [&](const SceneProperty& next) {
            return next.group().empty() || next.group() != first.group();
        });
        const std::span group(rest.begin(), end);
        rest = rest.subspan(group.size());
        const auto unknownKeys =
            first.group().empty() ? std::span<const std::string>() : unknownKeysIn(settings, first.group());
        if (unknownKeys.empty() &&
            std::ranges::none_of(group, [&](const auto& member) { return isWritten(member, settings); })) {
            continue;
        }
        if (first.group().empty()) {
            line(first.key) += valueJson(first, settings);
        } else {
            appendObject<SceneSettings>(line(first.group()), group, settings, unknownKeys);
        }
    }
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const std::vector<Object>& objects = scene.*table.list;
        if (!std::is_same_v<Object, Ball> && !objects.empty()) {
            line(table.names.key) += '[';
            for (std::size_t i = 0; i < objects.size(); ++i) {
                appendItem(text, objects, i);
            }
            text += "\n  ]";
        }
    });
    line("balls") += '[';
    return text;
}

std::string_view closingText(const Scene& scene) {
    return scene.balls.empty() ? "]\n}\n" : "\n  ]\n}\n";
}

} // namespace

std::string sceneText(const Scene& scene) {
    std::string text = openingText(scene);
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        appendItem(text, scene.balls, i);
    }
    return text += closingText(scene);
}

void writeScene(const Scene& scene, OutputFile& file, const Progress& progress) {
    requireReadable(scene, file.name());
    file.write(openingText(scene));
    writeBalls(scene, file, progress,
               [&](std::string& text, std::size_t ball) { appendItem(text, scene.balls, ball); });
    file.write(closingText(scene));
}

void saveScene(const Scene& scene, const std::string& path, const Progress& progress) {
    OutputFile file(path);
    writeScene(scene, file, progress);
    file.commit();
}

} // namespace carom
