#include "core/io/csv_row.h"
#include "core/io/number_reader.h"
#include "core/io/plain_text.h"
#include "core/io/readers.h"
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
        : m_input(input), m_draft(draft), m_numbers(input, '.') {}

    void read() {
        const std::size_t count = readCount();
        const std::string promise = "the count on " + linePlace(m_line) + " is " + std::to_string(count);
        while (nextLine()) {
            const bool isText = std::ranges::none_of(m_values, isNumber);
            if (m_draft.balls().size() < count && !(isText && isColumnTitles())) {
                readBall();
            } else if (!isText) {
                m_input.fail(m_line, promise + ", but more balls follow");
            } else if (!isColumnTitles()) {
                m_input.warn(m_line, "the text after the last ball is ignored: " + inQuotes(m_text));
            }
        }
        if (m_draft.balls().size() < count) {
            m_input.fail(m_line, promise + ", but the file ends after " +
                                     std::to_string(m_draft.balls().size()) + " of them");
        }
        m_numbers.finish();
        m_draft.settings().box = {1, 1};
    }

private:
    /// Skips empty lines and comments.
    bool nextLine() {
        for (std::size_t line = m_input.line(); m_input.readLine(m_text); line = m_input.line()) {
            m_values = valuesOf(m_text);
            if (!m_values.empty()) {
                m_line = line;
                return true;
            }
        }
        return false;
    }

    bool isColumnTitles() const {
        std::string joined;
        for (const std::string& value : m_values) {
            joined += lowerCase(value);
        }
        return joined == "xyvxvyradiusmassrgb" || joined == "rxryvxvyradiusmassrgb";
    }

    std::size_t readCount() {
        constexpr int mostTitleLines = 100;
        for (int skipped = 0; skipped < mostTitleLines && nextLine(); ++skipped) {
            if (!std::ranges::all_of(m_values, isNumber)) {
                m_input.warn(m_line, "the text above the count is ignored: " + inQuotes(m_text));
                continue;
            }
            const double count = m_values.size() == 1 ? m_numbers.read(m_values[0], m_line, "the count") : -1;
            if (count < 0 || count != std::floor(count)) {
                m_input.fail(m_line,
                             "a particle file starts with the number of balls, not " + inQuotes(m_text));
            }
            if (count > static_cast<double>(limits::maxBalls)) {
                m_input.fail(m_line, tooManyBalls);
            }
            return static_cast<std::size_t>(count);
        }
        m_input.fail(1,
                     "this is no scene, ball table or particle file: found no \"{\", no header with x, y and "
                     "radius, and no count of balls");
    }

    void readBall() {
        if (m_values.size() != valuesPerBall) {
            m_input.fail(m_line, "a ball needs 9 numbers (x y vx vy radius mass r g b), but the line has " +
                                     std::to_string(m_values.size()));
        }
        Ball ball;
        ball.position = {number(0, "x"), number(1, "y")};
        ball.velocity = {number(2, "vx"), number(3, "vy")};
        ball.radius = number(4, "radius");
        ball.mass = number(5, "mass");
        ball.color = {channel(6, "r"), channel(7, "g"), channel(8, "b")};
        m_draft.add(std::move(ball), true, m_line);
    }

    double number(std::size_t index, std::string_view name) {
        return m_numbers.read(m_values[index], m_line, name);
    }

    std::uint8_t channel(std::size_t index, std::string_view name) {
        const double value = number(index, name);
        if (value < 0 || value > 255 || value != std::floor(value)) {
            m_input.fail(m_line, "the colour value " + std::string(name) +
                                     " must be a whole number from 0 to 255, not " +
                                     inQuotes(m_values[index]));
        }
        return static_cast<std::uint8_t>(value);
    }

    TextInput& m_input;
    SceneDraft& m_draft;
    NumberReader m_numbers;
    std::string m_text;
    std::vector<std::string> m_values;
    std::size_t m_line = 1;
};

} // namespace

void readParticleFile(TextInput& input, SceneDraft& draft) {
    ParticleReader(input, draft).read();
}

} // namespace carom
