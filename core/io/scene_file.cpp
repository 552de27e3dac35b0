#include "core/io/scene_file.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/ball_table.h"
#include "core/io/read/readers.h"
#include "core/io/read/table_header.h"
#include "core/io/text/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

FileKind fileKindOf(const std::string& name, std::string_view start) {
    const auto named = kindByExtension(name);
    if (const std::string_view text = trimmed(start); text.starts_with('{')) {
        if (!named || trimmed(text.substr(1)).starts_with('"')) {
            return FileKind::Scene;
        }
    }
    if (named) {
        return *named;
    }
    if (!findHeader(start)) {
        return FileKind::Particles;
    }
    // A particle file may name its columns too, but it has a line with just the count.
    TextInput lines(start, {});
    std::string line;
    while (lines.readLine(line)) {
        const std::string_view text = trimmed(line);
        if (!text.empty() && (isDigit(text.front()) || text.front() == '.')) {
            return std::ranges::all_of(text, isDigit) ? FileKind::Particles : FileKind::BallTable;
        }
    }
    return FileKind::BallTable;
}

LoadedScene read(TextInput& input, const LoadOptions& options) try {
    refuseUnlessText(input);
    const FileKind kind = fileKindOf(input.name(), input.lookAhead());
    SceneDraft draft(input);
    if (kind == FileKind::Scene) {
        readSceneJson(input, draft);
        input.refuseUndecodedUpTo(input.line()); // The next save would replace the letters for good.
    } else if (kind == FileKind::BallTable) {
        readBallTable(input, draft);
    } else {
        readParticleFile(input, draft);
    }
    if (const auto& box = options.box) {
        draft.settings().box.width = box->width;
        draft.settings().box.height = box->height;
    }
    std::vector<std::string> warnings = input.warnings();
    Vec2 shift;
    if (kind == FileKind::BallTable && options.shiftsTable) {
        shift = shiftIntoBox(draft.balls(), draft.settings().box, !options.box);
    }
    if (shift != Vec2{}) {
        warnings.push_back(
            placed(input.name(),
                   phrase("Core", "the box starts at (0, 0), so the whole table was shifted by (%1, %2) m")
                       .with(numberText(shift.x), numberText(shift.y))));
    }
    return {std::move(draft).finish(), kind, std::move(warnings), shift, input.hasUndecodedBytes()};
} catch (const std::bad_alloc&) {
    input.fail(input.line(), phrase("Core", "there is not enough memory to read the file"));
}

} // namespace

std::optional<FileKind> kindByExtension(const std::string& path) {
    const std::string lower = lowerCase(path);
    if (lower.ends_with(".carom") || lower.ends_with(".json")) {
        return FileKind::Scene;
    }
    if (lower.ends_with(".csv") || lower.ends_with(".tsv")) {
        return FileKind::BallTable;
    }
    return std::nullopt;
}

LoadedScene loadScene(const std::string& path, const LoadOptions& options) {
    TextInput input(path, options.progress, options.encoding);
    return read(input, options);
}

LoadedScene parseScene(std::string_view text, const std::string& sourceName) {
    TextInput input(text, sourceName);
    return read(input, {});
}

} // namespace carom
