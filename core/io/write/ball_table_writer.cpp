#include "core/io/ball_table.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"
#include "core/io/write/scene_writing.h"
#include "core/scene/properties.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

class TableWriter {
public:
    /// An extra property has a column only if one of `balls` uses it.
    TableWriter(const Scene& scene, std::span<const BallIndex> balls, char separator)
        : scene_(scene), separator_(separator) {
        for (const BallProperty& property : ballProperties()) {
            if (!property.isExtra() || std::ranges::any_of(balls, [&](std::size_t ball) {
                    return property.isSet(scene.balls[ball]);
                })) {
                columns_.push_back(&property);
            }
        }
    }

    std::string header() const {
        std::string text;
        for (const BallProperty* column : columns_) {
            text.append(column->key).append(1, separator_);
        }
        text.back() = '\n';
        return text;
    }

    void appendRow(std::string& text, std::size_t index) const {
        Ball ball = scene_.balls[index];
        if (scene_.massLaw != MassLaw{}) {
            ball.mass = massOf(ball, scene_.massLaw);
        }
        for (const BallProperty* column : columns_) {
            column->visit(ball, [&](const auto& value) { append(text, value); });
            text += separator_;
        }
        text.back() = '\n';
    }

private:
    void append(std::string& text, const std::string& name) const { text += csvText(name, separator_); }
    void append(std::string& text, double number) const {
        const std::size_t start = text.size();
        appendNumber(text, number);
        // Between semicolons the usual decimal mark is a comma, which would make "1.234" ambiguous.
        if (separator_ == ';' && text.size() >= start + 5 && text[text.size() - 4] == '.' &&
            text.find('e', start) == std::string::npos) {
            text += '0';
        }
    }
    void append(std::string& text, const std::optional<double>& number) const {
        if (number) {
            append(text, *number);
        }
    }
    static void append(std::string& text, bool flag) { text += flag ? "true" : "false"; }
    static void append(std::string& text, Color color) { text += colorText(color); }
    static void append(std::string& text, BallId id) { text += std::to_string(id); }
    static void append(std::string& /*text*/, LinkKind /*ofNoBall*/) {}

    const Scene& scene_;
    char separator_;
    std::vector<const BallProperty*> columns_;
};

} // namespace

std::string ballTableText(const Scene& scene, std::span<const BallIndex> balls, char separator) {
    const TableWriter writer(scene, balls, separator);
    std::string text = writer.header();
    for (const BallIndex ball : balls) {
        writer.appendRow(text, ball);
    }
    return text;
}

void writeBallTable(const Scene& scene, OutputFile& file, const Progress& progress) {
    const char separator = lowerCase(file.name()).ends_with(".tsv") ? '\t' : ',';
    requireReadable(scene, file.name());
    std::vector<BallIndex> all(scene.balls.size());
    std::iota(all.begin(), all.end(), 0);
    const TableWriter writer(scene, all, separator);
    file.write(writer.header());
    writeBalls(scene, file, progress,
               [&](std::string& text, std::size_t ball) { writer.appendRow(text, ball); });
}

} // namespace carom
