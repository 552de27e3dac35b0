// Any other layout: the user says which column is which.
#include "core/base/phrase.h"
#include "core/io/text/plain_text.h"
#include "core/recording/read/layout.h"

#include <algorithm>
#include <charconv>

namespace carom {
namespace {

bool isHeadedAsTime(std::size_t column, const RecordedTable& table) {
    const std::string& title = table.titles[column];
    return table.headings[column].what == Recorded::Time ||
           headingHasWord(title, " time zeit temps tiempo tempo tid tijd 时间 ") ||
           (headingHasWord(title, " t ") && unitInHeading(title, Quantity::Time));
}

bool isHeadedAsRate(std::size_t column, const RecordedTable& table) {
    const std::string& title = table.titles[column];
    return unitInHeading(title, Quantity::Speed) || unitInHeading(title, Quantity::Acceleration) ||
           (!unitInHeading(title, Quantity::Length) &&
            headingHasWord(title, " vx vy vel velocity speed acceleration "));
}

RecordedColumn columnIn(std::size_t index, Recorded what, const RecordedTable& table) {
    const Quantity quantity = what == Recorded::Time ? Quantity::Time : Quantity::Length;
    return {index, unitInHeading(table.titles[index], quantity).value_or(Unit{})};
}

/// Gives the track the clock at `column`, or that of its own table if several stand side by side.
void setClock(std::size_t column, bool mayBeShared, const RecordedTable& table, TrackColumns& track) {
    const auto lettersOf = [&table](std::size_t index) {
        std::string letters = lowerCase(table.titles[index]);
        std::erase_if(letters, [](char byte) { return byte > 0 && byte < 'a'; });
        return letters;
    };
    for (std::size_t i = column + 1; mayBeShared && i < track.firstAxis().index; ++i) {
        column = !lettersOf(i).empty() && lettersOf(i) == lettersOf(column) &&
                         (isHeadedAsTime(i, table) || table.titles[i] == table.titles[column] ||
                          headingHasWord(table.titles[i], " t frame "))
                     ? i
                     : column;
    }
    const Recorded what = table.headings[column].what == Recorded::Frame ? Recorded::Frame : Recorded::Time;
    track[Recorded::Time] = {};
    track[what] = what == Recorded::Time ? columnIn(column, what, table) : RecordedColumn{column};
}

std::optional<std::size_t> clockOf(const RecordedTable& table) {
    std::optional<std::size_t> frame;
    for (std::size_t i = 0; i < table.width; ++i) {
        if (isHeadedAsTime(i, table) &&
            std::ranges::any_of(table.numbersIn(i), [](double t) { return !std::isnan(t); })) {
            return i;
        }
        frame = !frame && table.headings[i].what == Recorded::Frame ? i : frame;
    }
    return frame;
}

std::string listOfColumns(const RecordedTable& table) {
    constexpr std::size_t longest = 900;
    std::string list;
    for (std::size_t i = 0; i < table.width; ++i) {
        if (list.size() > longest) {
            return phrase("Core", "%1 and %2 more").with(list, table.width - i);
        }
        const bool showsValue =
            table.titles[i].empty() && !table.rows.empty() && i < table.rows[0].cells.size();
        list += (i > 0 ? ", " : "") + std::to_string(i + 1) + ' ' +
                inQuotes(showsValue ? table.rows[0].cells[i] : table.titles[i]);
    }
    return list;
}

std::string optionsFor(const RecordingLayout& layout) {
    const auto number = [](const RecordedColumn& column) { return std::to_string(column.index + 1); };
    const TrackColumns& first = layout.front();
    std::string text =
        first.has(Recorded::Time) || first.has(Recorded::Frame)
            ? "--time " + number(first[first.has(Recorded::Time) ? Recorded::Time : Recorded::Frame])
            : "--frame-step DT";
    for (const TrackColumns& track : std::span(layout).first(std::min<std::size_t>(layout.size(), 6))) {
        text += " --track " + number(track.firstAxis()) +
                (track.isOnLine() ? "" : ',' + number(track[Recorded::Y]));
    }
    return text;
}

[[noreturn]] void askForColumns(const std::string& doubt, const RecordedTable& table,
                                const TextInput& input) {
    const RecordingLayout likely = suggestedLayout(table);
    const std::string advice =
        likely.empty()
            ? std::string(phrase("Core", "Say which is which with --time COLUMN or --frame-step DT, and "
                                         "--track X or --track X,Y for each ball"))
            : phrase("Core", "Say which is which, with a --track for each ball, as in %1")
                  .with(optionsFor(likely));
    input.fail(table.line,
               phrase("Core", "%1. The columns are %2. %3").with(doubt, listOfColumns(table), advice));
}

class ColumnChooser {
public:
    ColumnChooser(const RecordedTable& table, const TextInput& input) : table_(table), input_(input) {}

    [[noreturn]] void refuse(const std::string& cause) const {
        input_.fail(table_.line, phrase("Core", "%1. The columns are %2").with(cause, listOfColumns(table_)));
    }

    std::size_t columnOf(std::string_view name) const {
        const std::vector<std::size_t> found = matches(name);
        if (found.size() != 1) {
            refuse((found.empty() ? phrase("Core", "there is no column %1")
                                  : phrase("Core", "several columns are called %1, so give its number"))
                       .with(inQuotes(name)));
        }
        return found.front();
    }

    /// "X" or "X,Y", where a heading may hold commas itself.
    std::vector<std::size_t> axesOf(std::string_view text) const {
        if (matches(text).empty()) {
            for (std::size_t comma = text.find(','); comma != std::string_view::npos;
                 comma = text.find(',', comma + 1)) {
                if (!matches(text.substr(0, comma)).empty()) {
                    return {columnOf(text.substr(0, comma)), columnOf(text.substr(comma + 1))};
                }
            }
        }
        return {columnOf(text)};
    }

private:
    /// By number, then by the whole heading, then by the heading without its unit.
    std::vector<std::size_t> matches(std::string_view name) const {
        name = trimmed(name);
        std::size_t number = 0;
        if (const auto [end, fault] = std::from_chars(name.data(), name.data() + name.size(), number);
            fault == std::errc() && end == name.data() + name.size()) {
            return number >= 1 && number <= table_.width ? std::vector{number - 1}
                                                         : std::vector<std::size_t>();
        }
        const std::string wanted = lowerCase(narrowed(name));
        std::array<std::vector<std::size_t>, 3> found;
        for (std::size_t i = 0; i < table_.width && !name.empty(); ++i) {
            const std::string title = narrowed(table_.titles[i]);
            const std::array isMatch{table_.titles[i] == name, lowerCase(title) == wanted,
                                     lowerCase(trimmed(title.substr(0, title.find_first_of("([")))) ==
                                         wanted};
            if (const auto* best = std::ranges::find(isMatch, true); best != isMatch.end()) {
                found[static_cast<std::size_t>(best - isMatch.begin())].push_back(i);
            }
        }
        const auto* best = std::ranges::find_if_not(found, &std::vector<std::size_t>::empty);
        return best != found.end() ? *best : std::vector<std::size_t>();
    }

    const RecordedTable& table_;
    const TextInput& input_;
};

/// A track that the headings name too keeps its other columns. So does the one track of a row per ball.
TrackColumns trackAt(const std::vector<std::size_t>& axes, bool isAlone, const RecordedTable& table,
                     const RecordingLayout& named) {
    const auto known =
        std::ranges::find(named, axes[0], [](const TrackColumns& one) { return one.firstAxis().index; });
    TrackColumns track = known != named.end() ? *known : TrackColumns{};
    if (known == named.end() || known->isOnLine() != (axes.size() == 1) ||
        (axes.size() == 2 && track[Recorded::Y].index != axes[1])) {
        track[Recorded::Vx] = track[Recorded::Vy] = {};
    }
    for (std::size_t i = 0; isAlone && named.empty() && i < table.width; ++i) {
        const RecordedHeading& heading = table.headings[i];
        if (heading.what == Recorded::Id && heading.rank > 0 && std::ranges::count(axes, i) == 0) {
            track[Recorded::Id] = {i};
        }
    }
    if (isAlone && !named.empty() && named.front().has(Recorded::Id)) {
        track[Recorded::Id] = named.front()[Recorded::Id];
    }
    const bool isUpright =
        axes.size() == 1 && (track[Recorded::Y].index == axes[0] ||
                             (isAlone && headingHasWord(table.titles[axes[0]], " y z h height ")));
    track[Recorded::X] = isUpright ? RecordedColumn{} : columnIn(axes[0], Recorded::X, table);
    track[Recorded::Y] =
        isUpright || axes.size() == 2 ? columnIn(axes.back(), Recorded::Y, table) : RecordedColumn{};
    return track;
}

RecordingLayout chosenTracks(const ColumnChooser& chooser, const RecordedTable& table,
                             const RecordingOptions& options, const RecordingLayout& named) {
    RecordingLayout layout;
    std::vector<std::size_t> used;
    for (const std::string& text : options.tracks) {
        const std::vector<std::size_t> axes = chooser.axesOf(text);
        for (const std::size_t column : axes) {
            if (isHeadedAsRate(column, table)) {
                chooser.refuse(
                    phrase("Core", "%1 is a velocity or an acceleration, and a track needs positions")
                        .with(inQuotes(table.titles[column])));
            }
            if (std::ranges::count(used, column) > 0) {
                chooser.refuse(phrase("Core", "column %1 is chosen twice").with(column + 1));
            }
            used.push_back(column);
        }
        TrackColumns& track = layout.emplace_back(trackAt(axes, options.tracks.size() == 1, table, named));
        track.id = options.tracks.size() == 1 ? "" : std::to_string(layout.size());
        if (track.isOnLine() != layout.front().isOnLine()) {
            chooser.refuse(phrase("Core", "either every track has a y, or none has"));
        }
        if (track.has(Recorded::X) != layout.front().has(Recorded::X)) { // All lie on the first one's line.
            std::swap(track[Recorded::X], track[Recorded::Y]);
            std::swap(track[Recorded::Vx], track[Recorded::Vy]);
        }
    }
    return layout;
}

} // namespace

RecordingLayout layoutOf(const RecordedTable& table, const RecordingOptions& options,
                         const TextInput& input) {
    const NamedLayout named = layoutFromHeadings(table, !options.radii.empty());
    if (options.tracks.empty() && options.times.empty() && named.doubt.empty()) {
        return named.tracks;
    }
    const ColumnChooser chooser(table, input);
    const bool lacksOnlyClock =
        !options.times.empty() && !named.tracks.empty() && !table.header.empty() &&
        std::ranges::count(named.tracks, "", &TrackColumns::id) % std::ssize(named.tracks) == 0 &&
        std::ranges::none_of(named.tracks, &TrackColumns::isOnLine);
    if (options.tracks.empty() && !named.doubt.empty() && !lacksOnlyClock) {
        askForColumns(named.doubt, table, input);
    }
    RecordingLayout layout =
        options.tracks.empty()
            ? named.tracks
            : chosenTracks(chooser, table, options, table.header.empty() ? RecordingLayout() : named.tracks);
    if (options.times.size() > 1 && options.times.size() != layout.size()) {
        chooser.refuse(phrase("Core", "give one time column for all tracks, or one for each"));
    }
    const std::optional<std::size_t> headed = clockOf(table);
    if (options.times.empty() && !headed && !options.frameStep) {
        chooser.refuse(
            phrase("Core",
                   "no column is known to be the time; give --time, or --frame-step if each row is a frame"));
    }
    for (std::size_t k = 0; k < layout.size() && (headed || !options.times.empty()); ++k) {
        const std::size_t column =
            options.times.empty() ? *headed : chooser.columnOf(options.times[k % options.times.size()]);
        if (column == layout[k][Recorded::X].index || column == layout[k][Recorded::Y].index) {
            chooser.refuse(phrase("Core", "column %1 is chosen twice").with(column + 1));
        }
        setClock(column, options.times.size() <= 1, table, layout[k]);
        if (layout[k].has(Recorded::Time) != layout[0].has(Recorded::Time)) {
            chooser.refuse(phrase("Core", "one track is timed in seconds, and another in frames"));
        }
    }
    return layout;
}

RecordingLayout suggestedLayout(const RecordedTable& table) {
    const std::optional<std::size_t> clock = clockOf(table);
    RecordingLayout layout;
    for (std::size_t i = 0; i < table.width; ++i) {
        const std::string& title = table.titles[i];
        const Recorded what = table.headings[i].what;
        if (clock && i > *clock && isHeadedAsTime(i, table) && layout.size() >= 2) {
            break; // The next run.
        }
        const bool isPosition = what <= Recorded::Y ||
                                headingHasWord(title, " x y position pos height distance 位置 ") ||
                                (what == Recorded::Nothing && unitInHeading(title, Quantity::Length));
        if (!isPosition || isHeadedAsRate(i, table) || isHeadedAsTime(i, table) ||
            headingHasWord(title, " z force momentum ")) {
            continue;
        }
        const bool isSecondAxis = (what == Recorded::Y || headingHasWord(title, " y ")) && !layout.empty() &&
                                  layout.back().isOnLine() &&
                                  (table.headings[layout.back().firstAxis().index].what == Recorded::X ||
                                   headingHasWord(table.titles[layout.back().firstAxis().index], " x "));
        (isSecondAxis ? layout.back()[Recorded::Y] : layout.emplace_back()[Recorded::X]).index = i;
    }
    const bool isPlane = !std::ranges::all_of(layout, &TrackColumns::isOnLine);
    std::erase_if(layout, [isPlane](const TrackColumns& track) { return isPlane && track.isOnLine(); });
    for (std::size_t k = 0; clock && k < layout.size(); ++k) {
        setClock(*clock, true, table, layout[k]);
    }
    return layout;
}

} // namespace carom
