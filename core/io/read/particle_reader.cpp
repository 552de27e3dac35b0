#include "core/base/phrase.h"
#include "core/io/read/readers.h"
#include "core/io/text/csv_row.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t valuesPerBall = 9;

/// The format has spaces between values. A trip through a spreadsheet leaves semicolons or commas.
std::vector<std::string> valuesOf(std::string line) {
    line.resize(std::min(line.find('#'), line.size()));
    replaceAll(line, ";", " ");
    replaceAll(line, "\u00a0", " ");
    std::vector<std::string> spaced = firstCsvRow(line, ' ').cells;
    std::erase(spaced, "");
    if (line.find(',') == std::string::npos ||
        (spaced.size() > 1 &&
         std::ranges::none_of(spaced, [](const auto& value) { return value.ends_with(','); }))) {
        return spaced;
    }
    std::vector<std::string> cells = firstCsvRow(line, ',').cells;
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

class ParticleReader {
public:
    ParticleReader(TextInput& input, SceneDraft& draft)
        : input_(input), draft_(draft), numbers_(input, '.') {}

    void read() {
        const std::size_t count = readCount();
        const std::size_t countLine = line_;
        while (nextLine()) {
            const bool isText = std::ranges::none_of(values_, isNumber);
            if (draft_.balls().size() < count && !(isText && isColumnTitles())) {
                readBall();
            } else if (!isText) {
                input_.fail(line_, phrase("Core", "the count on line %1 is %2, but more balls follow")
                                       .with(countLine, count));
            } else if (!isColumnTitles()) {
                input_.warn(
                    line_,
                    phrase("Core", "the text after the last ball is ignored: %1").with(inQuotes(text_)));
            }
        }
        if (draft_.balls().size() < count) {
            input_.fail(line_,
                        phrase("Core", "the count on line %1 is %2, but the file ends after %3 of them")
                            .with(countLine, count, draft_.balls().size()));
        }
        numbers_.finish();
        draft_.settings().box = {1, 1};
    }

private:
    /// Skips empty lines and comments.
    bool nextLine() {
        for (std::size_t line = input_.line(); input_.readLine(text_); line = input_.line()) {
            values_ = valuesOf(text_);
            if (!values_.empty()) {
                line_ = line;
                return true;
            }
        }
        return false;
    }

    bool isColumnTitles() const {
        std::string joined;
        for (const std::string& value : values_) {
            joined += lowerCase(value);
        }
        return joined == "xyvxvyradiusmassrgb" || joined == "rxryvxvyradiusmassrgb";
    }

    std::size_t readCount() {
        constexpr int mostTitleLines = 100;
        for (int skipped = 0; skipped < mostTitleLines && nextLine(); ++skipped) {
            if (!std::ranges::all_of(values_, isNumber)) {
                input_.warn(line_,
                            phrase("Core", "the text above the count is ignored: %1").with(inQuotes(text_)));
                continue;
            }
            const double count =
                values_.size() == 1 ? numbers_.read(values_[0], line_, phrase("Core", "the count")) : -1;
            if (count < 0 || count != std::floor(count)) {
                input_.fail(line_, phrase("Core", "a particle file starts with the number of balls, not %1")
                                       .with(inQuotes(text_)));
            }
            if (count > static_cast<double>(limits::maxBalls)) {
                input_.fail(line_, tooManyOf(kindOf<Ball>));
            }
            return static_cast<std::size_t>(count);
        }
        input_.fail(
            1,
            phrase("Core",
                   "this is no scene, ball table or particle file: found no \"{\", no header with x, y and "
                   "radius, and no count of balls"));
    }

    void readBall() {
        if (values_.size() != valuesPerBall) {
            input_.fail(
                line_,
                phrase("Core", "a ball needs 9 numbers (x y vx vy radius mass r g b), but the line has %1")
                    .with(values_.size()));
        }
        Ball ball;
        ball.position = {number(0, "x"), number(1, "y")};
        ball.velocity = {number(2, "vx"), number(3, "vy")};
        ball.radius = number(4, "radius");
        ball.mass = number(5, "mass");
        ball.color = {channel(6, "r"), channel(7, "g"), channel(8, "b")};
        draft_.add(std::move(ball), true, line_);
    }

    double number(std::size_t index, std::string_view name) {
        return numbers_.read(values_[index], line_, name);
    }

    std::uint8_t channel(std::size_t index, std::string_view name) {
        const double value = number(index, name);
        if (value < 0 || value > 255 || value != std::floor(value)) {
            input_.fail(line_,
                        phrase("Core", "the colour value %1 must be a whole number from 0 to 255, not %2")
                            .with(name, inQuotes(values_[index])));
        }
        return static_cast<std::uint8_t>(value);
    }

    TextInput& input_;
    SceneDraft& draft_;
    NumberReader numbers_;
    std::string text_;
    std::vector<std::string> values_;
    std::size_t line_ = 1;
};

} // namespace

void readParticleFile(TextInput& input, SceneDraft& draft) {
    ParticleReader(input, draft).read();
}

} // namespace carom
