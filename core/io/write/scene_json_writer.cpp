#include "core/io/read/readers.h"
#include "core/io/scene_file.h"
#include "core/io/text/json_text.h"
#include "core/io/write/scene_writing.h"

namespace carom {
namespace {

/// Only what differs from the defaults.
std::string viewText(const ViewSettings& view) {
    std::string text;
    JsonLine object(text);
    const ViewSettings defaults;
    for (const ViewSwitch& viewSwitch : viewSwitches) {
        if (view.*viewSwitch.member != defaults.*viewSwitch.member) {
            object.flag(viewSwitch.key, view.*viewSwitch.member);
        }
    }
    if (!view.randomStart.empty()) {
        object.text("random_start", view.randomStart);
    }
    object.close();
    return text;
}

/// Everything up to the first ball.
std::string openingText(const SceneSettings& settings) {
    std::string text = "{\n  \"format\": " + jsonString(sceneFormatName);
    const auto line = [&text](std::string_view key) -> std::string& {
        return text.append(",\n  \"").append(key).append("\": ");
    };
    line("version") += std::to_string(sceneFormatVersion);
    if (!settings.title.empty()) {
        line("title") += jsonString(settings.title);
    }
    if (!settings.notes.empty()) {
        line("notes") += jsonString(settings.notes);
    }
    const Box& box = settings.box;
    JsonLine(line("box"))
        .number("width", box.width)
        .number("height", box.height)
        .flag("walls", box.walls)
        .close();
    const Restitution& restitution = settings.restitution;
    JsonLine(line("restitution"))
        .number("balls", restitution.balls)
        .number("walls", restitution.walls)
        .close();
    line("rule") += jsonString(settings.rule);
    line("frame_step") += jsonNumber(settings.frameStep);
    const MassLaw& law = settings.massLaw;
    JsonLine(line("mass_law")).number("power", law.power).number("coefficient", law.coefficient).close();
    if (settings.view != ViewSettings{}) {
        line("view") += viewText(settings.view);
    }
    line("balls") += '[';
    return text;
}

void appendBall(std::string& text, const Scene& scene, std::size_t index) {
    const Ball& ball = scene.balls[index];
    text += index == 0 ? "\n    " : ",\n    ";
    JsonLine object(text);
    object.count("id", ball.id);
    if (!ball.name.empty()) {
        object.text("name", ball.name);
    }
    object.number("x", ball.position.x).number("y", ball.position.y);
    object.number("vx", ball.velocity.x).number("vy", ball.velocity.y).number("radius", ball.radius);
    if (ball.mass) {
        object.number("mass", *ball.mass);
    }
    object.text("color", colorText(ball.color)).close();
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
