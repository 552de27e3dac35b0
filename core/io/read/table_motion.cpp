#include "core/io/read/table_motion.h"

#include "core/base/angles.h"
#include "core/base/phrase.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

using Holds = Column::Holds;

constexpr std::string_view otherVxNames = " dx dxdt xdot ux v0x vix vxi hspeed ";
constexpr std::string_view otherVyNames = " dy dydt ydot uy v0y viy vyi vspeed ";
constexpr std::string_view speedNames = " speed velocity vel v v0 u ";
constexpr std::string_view directionNames = " direction dir heading theta phi launchangle velocityangle ";

std::vector<HeadingSplit> splitsOfMotion(std::string_view heading) {
    std::string text = narrowed(trimmed(heading));
    for (const auto& [sign, name] : {std::pair("θ", "theta"), {"φ", "phi"}, {"x'", "xdot"}, {"y'", "ydot"}}) {
        replaceAll(text, sign, name);
    }
    return splitsOfHeading(text.substr(lowerCase(text).starts_with("initial ") ? 8 : 0));
}

/// The longest of `names` that the heading starts with, if what follows is in brackets or a unit of
/// `quantity`.
std::optional<HeadingSplit> splitByNames(std::string_view heading, std::string_view names,
                                         Quantity quantity) {
    std::optional<HeadingSplit> found;
    for (HeadingSplit& split : splitsOfMotion(heading)) {
        const std::string_view rest = trimmed(split.rest);
        if (isListed(split.letters, names) &&
            (parseUnit(rest, quantity) || rest.starts_with('(') || rest.starts_with('['))) {
            found = std::move(split);
        }
    }
    return found;
}

bool looksLikeMotion(std::string_view heading) {
    const std::string lower = lowerCase(heading);
    const auto isWithin = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
    constexpr auto parts =
        std::to_array<std::string_view>({"veloc", "speed", "momentum", "kinetic", "geschwindigkeit",
                                         "vitesse", "snelheid", "速", "动量", "方向"});
    const auto isMotion = [](const HeadingSplit& split) {
        return isListed(split.letters, " px py bearing azimuth ke ") || namesMotion(split.letters) ||
               (!trimmed(split.rest).empty() && !parseUnit(split.rest, Quantity::Length) &&
                parseUnit(split.rest, Quantity::Speed));
    };
    return std::ranges::any_of(parts, isWithin) || std::ranges::any_of(splitsOfMotion(heading), isMotion);
}

/// As "p_y", "py" and "y momentum" do for y.
bool mentionsAxis(std::string_view heading, char axis) {
    std::size_t before = 0;
    return std::ranges::any_of(splitsOfMotion(heading), [&](const HeadingSplit& split) {
        const std::size_t wordLength = split.letters.size() - std::exchange(before, split.letters.size());
        return wordLength <= 3 && split.letters.back() == axis;
    });
}

class MotionFinder {
public:
    MotionFinder(const CsvRow& header, std::vector<Column>& columns, const TextInput& input)
        : header_(header), columns_(columns), input_(input) {}

    void find() {
        if (!has(Field::Vx) && !has(Field::Vy) && placeOf(" u ", Quantity::Speed) &&
            placeOf(" v ", Quantity::Speed)) {
            take(" u ", {Field::Vx});
            take(" v ", {Field::Vy});
        }
        if (!has(Field::Vx)) {
            take(otherVxNames, {Field::Vx});
        }
        if (!has(Field::Vy)) {
            take(otherVyNames, {Field::Vy});
        }
        if (!(has(Field::Vx) && has(Field::Vy)) && !takeSpeedAndDirection()) {
            refuseUnreadMotion();
        }
    }

private:
    bool has(Field field) const { return std::ranges::count(columns_, field, &Column::field) > 0; }

    std::optional<std::size_t> placeOf(std::string_view names, Quantity quantity) const {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const bool isFree =
                columns_[i].field == Field::Ignored || fieldName(columns_[i].field) == "angle";
            if (isFree && splitByNames(header_.cells[i], names, quantity)) {
                return i;
            }
        }
        return std::nullopt;
    }

    void take(std::string_view names, Column column) {
        const Quantity quantity = *column.quantity();
        const std::optional<std::size_t> place = placeOf(names, quantity);
        if (!place) {
            return;
        }
        const std::string rest = splitByNames(header_.cells[*place], names, quantity)->rest;
        const std::optional<Unit> unit = parseUnit(rest, quantity);
        if (!unit) {
            refuseUnit(input_, header_.line, header_.cells[*place], column);
        }
        column.unit = *unit;
        column.statesUnit = column.holds == Holds::Direction && !parseUnit(rest, Quantity::Plain);
        columns_[*place] = column;
        if (placeOf(names, quantity)) {
            input_.fail(header_.line,
                        phrase("Core", "the header has two columns for %1").with(column.name()));
        }
    }

    /// Beside a speed and no other direction, "angle" is the direction, and not how far the ball has turned.
    bool takeSpeedAndDirection() {
        const std::string_view names = placeOf(directionNames, Quantity::Angle) ? directionNames : " angle ";
        if (!placeOf(speedNames, Quantity::Speed) || !placeOf(names, Quantity::Angle)) {
            return false;
        }
        std::ranges::replace_if(
            columns_,
            [](const Column& column) { return column.field == Field::Vx || column.field == Field::Vy; },
            Column());
        take(speedNames, {.field = Field::Vx, .holds = Holds::Speed});
        take(names, {.field = Field::Vy, .holds = Holds::Direction});
        return true;
    }

    /// Beside one component, a speed or a momentum is taken to follow from it.
    void refuseUnreadMotion() const {
        const bool hasNone = !has(Field::Vx) && !has(Field::Vy);
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const std::string& heading = header_.cells[i];
            if (columns_[i].field == Field::Ignored && looksLikeMotion(heading) &&
                (hasNone || mentionsAxis(heading, has(Field::Vx) ? 'y' : 'x'))) {
                input_.fail(header_.line,
                            phrase("Core", "the column %1 looks like motion, but gives no velocity; name the "
                                           "columns vx and vy, or speed and direction")
                                .with(inQuotes(heading)));
            }
        }
    }

    const CsvRow& header_;
    std::vector<Column>& columns_;
    const TextInput& input_;
};

} // namespace

bool namesMotion(std::string_view heading) {
    return splitByNames(heading, directionNames, Quantity::Angle) ||
           std::ranges::any_of(std::array{otherVxNames, otherVyNames, speedNames},
                               [&](std::string_view names) {
                                   return splitByNames(heading, names, Quantity::Speed).has_value();
                               });
}

void findMotionColumns(const CsvRow& header, std::vector<Column>& columns, const TextInput& input) {
    MotionFinder(header, columns, input).find();
}

void resolveDirections(const CsvRow& header, const std::vector<Column>& columns, std::vector<Ball>& balls,
                       TextInput& input) {
    const auto direction = std::ranges::find(columns, Holds::Direction, &Column::holds);
    if (direction == columns.end()) {
        return;
    }
    double largest = 0;
    for (Ball& ball : balls) {
        const auto [speed, degrees] = ball.velocity;
        largest = std::max(largest, speed != 0 ? std::abs(degrees) : 0);
        ball.velocity = unitAtDegrees(degrees) * speed + Vec2{}; // Adding 0 turns -0 into 0.
    }
    if (direction->statesUnit || largest == 0) {
        return;
    }
    const std::string heading = inQuotes(header.cells[direction - columns.begin()]);
    if (largest <= 2.01 * std::numbers::pi) {
        input.fail(header.line,
                   phrase("Core", "the directions under %1 could be degrees or radians; add (deg) or "
                                  "(rad) to the heading")
                       .with(heading));
    }
    input.warn(
        header.line,
        phrase("Core", "the directions under %1 are read as degrees, anticlockwise from x").with(heading));
}

} // namespace carom
