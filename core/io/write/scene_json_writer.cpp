#include "core/io/read/readers.h"
#include "core/io/scene_file.h"
#include "core/io/text/json_text.h"
#include "core/io/write/scene_writing.h"
#include "core/scene/properties.h"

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
        } else {
            return jsonNumber(std::optional<double>(value).value_or(0));
        }
    });
}

template <typename Owner>
bool isWritten(const Property<Owner>& property, const Owner& owner) {
    return property.saved >= Saved::Always || property.isSet(owner);
}

template <typename Owner>
void appendObject(std::string& text, std::span<const Property<Owner>> properties, const Owner& owner) {
    JsonLine object(text);
    for (const Property<Owner>& property : properties) {
        if (property.saved == Saved::IfGroupIsSet || isWritten(property, owner)) {
            object.raw(property.name(), valueJson(property, owner));
        }
    }
    object.close();
}

/// Everything up to the first ball.
std::string openingText(const Scene& scene) {
    const SceneSettings& settings = scene;
    std::string text = "{\n  \"format\": " + jsonString(sceneFormatName);
    const auto line = [&text](std::string_view key) -> std::string& {
        return text.append(",\n  \"").append(key).append("\": ");
    };
    line("version") += std::to_string(fileVersionOf(scene));
    for (auto rest = sceneProperties(); !rest.empty();) {
        const SceneProperty& first = rest.front();
        const auto end = std::ranges::find_if(rest.subspan(1), [&](const SceneProperty& next) {
            return next.group().empty() || next.group() != first.group();
        });
        const std::span group(rest.begin(), end);
        rest = rest.subspan(group.size());
        if (std::ranges::none_of(group, [&](const auto& member) { return isWritten(member, settings); })) {
            continue;
        }
        if (first.group().empty()) {
            line(first.key) += valueJson(first, settings);
        } else {
            appendObject<SceneSettings>(line(first.group()), group, settings);
        }
    }
    for (std::size_t i = 0; i < scene.barriers.size(); ++i) {
        appendObject(i == 0 ? line("barriers") += "[\n    " : text += ",\n    ", barrierProperties(),
                     scene.barriers[i]);
    }
    text += scene.barriers.empty() ? "" : "\n  ]";
    line("balls") += '[';
    return text;
}

void appendBall(std::string& text, const Scene& scene, std::size_t index) {
    appendObject(text += index == 0 ? "\n    " : ",\n    ", ballProperties(), scene.balls[index]);
}

std::string_view closingText(const Scene& scene) {
    return scene.balls.empty() ? "]\n}\n" : "\n  ]\n}\n";
}

} // namespace

std::string sceneText(const Scene& scene) {
    std::string text = openingText(scene);
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        appendBall(text, scene, i);
    }
    return text += closingText(scene);
}

void writeScene(const Scene& scene, OutputFile& file, const Progress& progress) {
    requireReadable(scene, file.name());
    file.write(openingText(scene));
    writeBalls(scene, file, progress,
               [&](std::string& text, std::size_t ball) { appendBall(text, scene, ball); });
    file.write(closingText(scene));
}

void saveScene(const Scene& scene, const std::string& path, const Progress& progress) {
    OutputFile file(path);
    writeScene(scene, file, progress);
    file.commit();
}

} // namespace carom
