#include "core/io/ball_table.h"
#include "core/io/read/table_header.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"
#include "core/io/write/scene_writing.h"

namespace carom {
namespace {

std::string headerText(char separator) {
    std::string text;
    for (int field = 0; field < static_cast<int>(Field::Ignored); ++field) {
        text.append(fieldName(static_cast<Field>(field))).append(1, separator);
    }
    text.back() = '\n';
    return text;
}

void appendCell(std::string& text, double value, char separator) {
    const std::size_t start = text.size();
    appendNumber(text, value);
    // Between semicolons the usual decimal mark is a comma, which would make "1.234" ambiguous.
    if (separator == ';' && text.size() >= start + 5 && text[text.size() - 4] == '.' &&
        text.find('e', start) == std::string::npos) {
        text += '0';
    }
    text += separator;
}

void appendRow(std::string& text, const Ball& ball, const MassLaw& law, char separator) {
    text.append(std::to_string(ball.id)).append(1, separator);
    text.append(csvText(ball.name, separator)).append(1, separator);
    for (const double value :
         {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.radius}) {
        appendCell(text, value, separator);
    }
    if (ball.mass || law != MassLaw{}) {
        appendCell(text, massOf(ball, law), separator);
    } else {
        text += separator;
    }
    text.append(colorText(ball.color)).append(1, '\n');
}

} // namespace

std::string ballTableText(const Scene& scene, std::span<const BallIndex> balls, char separator) {
    std::string text = headerText(separator);
    for (const BallIndex ball : balls) {
        appendRow(text, scene.balls[ball], scene.massLaw, separator);
    }
    return text;
}

void writeBallTable(const Scene& scene, OutputFile& file, const Progress& progress) {
    const char separator = lowerCase(file.name()).ends_with(".tsv") ? '\t' : ',';
    requireReadable(scene, file.name());
    file.write(headerText(separator));
    writeBalls(scene, file, progress, [&](std::string& text, std::size_t ball) {
        appendRow(text, scene.balls[ball], scene.massLaw, separator);
    });
}

} // namespace carom
