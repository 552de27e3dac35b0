#include "core/io/write/scene_writing.h"

#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/io/file_limits.h"
#include "core/io/read/scene_draft.h"
#include "core/io/text/plain_text.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

std::optional<std::string> faultOfText(std::string_view text, std::string_view what) {
    constexpr std::size_t longestEscape = 6; // As in \u001f.
    constexpr std::size_t restOfLine = 1024;
    std::size_t written = restOfLine;
    for (const char byte : text) {
        written += static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\' ? longestEscape : 1;
    }
    if (written > limits::maxValueBytes) {
        return phrase("Core", "%1 is longer than the limit of 16 MiB").with(phrase("Core", what));
    }
    if (!isUtf8(text)) {
        return phrase("Core", "%1 is not valid UTF-8").with(phrase("Core", what));
    }
    return std::nullopt;
}

template <typename Object>
std::optional<std::string> faultOfObject(const Object& object, const SceneSettings& settings) {
    if (object.id == 0 || object.id > limits::maxId) {
        return phrase("Core", idRule);
    }
    const auto fault = brokenLimit(object, settings);
    return fault ? fault : faultOfText(object.name, translatable("Core", "the name"));
}

template <typename Object>
std::optional<std::string> faultOfList(const std::vector<Object>& objects, const SceneSettings& settings) {
    constexpr KindNames names = KindTable<Object>::names;
    if (objects.size() > KindTable<Object>::limit) {
        return tooManyOf(kindOf<Object>);
    }
    for (const Object& object : objects) {
        if (const auto fault = faultOfObject(object, settings)) {
            return placed(phrase("Core", names.noun) + ' ' + std::to_string(object.id), *fault);
        }
    }
    if (const auto twins = findDuplicateId(objects)) {
        return phrase("Core", "two %1 have the id %2")
            .with(phrase("Core", names.nouns), objects[twins->first].id);
    }
    return std::nullopt;
}

std::optional<std::string> faultOfScene(const Scene& scene) {
    for (const auto& fault :
         {faultOfSettings(scene), tooManyBallsFor(scene),
          faultOfText(scene.title, translatable("Core", "the title")),
          faultOfText(scene.notes, translatable("Core", "the note")),
          faultOfText(scene.answer, translatable("Core", "the answer")),
          faultOfText(scene.view.randomStart, translatable("Core", "the name of the random start"))}) {
        if (fault) {
            return fault;
        }
    }
    std::optional<std::string> fault;
    forEachKind([&](auto table) { fault = fault ? fault : faultOfList(scene.*table.list, scene); });
    return fault;
}

constexpr std::string_view notSaved = translatable("Core", "not saved, as it could not be opened again");

} // namespace

void requireReadable(const Scene& scene, std::string_view file) {
    if (const auto fault = faultOfScene(scene)) {
        throw FileError(file, phrase("Core", notSaved), *fault);
    }
}

void writeBalls(const Scene& scene, OutputFile& file, const Progress& progress,
                const std::function<void(std::string& text, std::size_t ball)>& appendBall) {
    constexpr std::size_t ballsPerReport = 4096;
    constexpr std::size_t closingBytes = 16;
    std::string text;
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        if (i % ballsPerReport == 0) {
            report(progress, static_cast<double>(i) / static_cast<double>(scene.balls.size()));
        }
        text.clear();
        appendBall(text, i);
        file.write(text);
        if (file.size() + closingBytes > limits::maxFileBytes) {
            throw FileError(file.name(), phrase("Core", notSaved),
                            phrase("Core", "it would be larger than the limit of %1")
                                .with(limits::sizeText(limits::maxFileBytes)));
        }
    }
    report(progress, 1);
}

} // namespace carom
