#include "core/recording/read/layout.h"

#include "core/base/phrase.h"
#include "core/io/read/table_header.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"
#include "core/recording/read/heading.h"

#include <algorithm>
#include <map>

namespace carom {
namespace {

using RecordedHeadings = std::vector<RecordedHeading>;

/// Between spaces, a unit in brackets is a cell of its own.
RecordedHeadings headingsOfRow(CsvRow& row, char separator) {
    dropCommentMark(row, separator);
    std::vector<std::string> cells;
    for (std::string& cell : row.cells) {
        if (separator == ' ' && !cells.empty() && (cell.starts_with('(') || cell.starts_with('['))) {
            cells.back() += cell;
        } else {
            cells.push_back(std::move(cell));
        }
    }
    row.cells = std::move(cells);
    RecordedHeadings headings(row.cells.size());
    std::ranges::transform(row.cells, headings.begin(), parseRecordedHeading);
    return headings;
}

bool namesAny(const RecordedHeadings& headings, Recorded what) {
    return std::ranges::count(headings, what, &RecordedHeading::what) > 0;
}

int scoreAsRecordingHeader(CsvRow row, char separator) {
    const bool isComment = !row.cells.empty() && row.cells.front().starts_with('#');
    const RecordedHeadings headings = headingsOfRow(row, separator);
    const auto unknown = std::ranges::count(headings, Recorded::Nothing, &RecordedHeading::what);
    const auto known = std::ssize(headings) - unknown;
    const int needed = (namesAny(headings, Recorded::Time) || namesAny(headings, Recorded::Frame) ? 1 : 0) +
                       (namesAny(headings, Recorded::X) ? 1 : 0) + (namesAny(headings, Recorded::Y) ? 1 : 0);
    if (needed < 2 || (separator == ' ' && unknown > known)) {
        return 0;
    }
    return 200 * needed + (isComment ? 0 : 100) + static_cast<int>(std::min<std::ptrdiff_t>(known, 99));
}

/// The best heading for each thing, among those of one track or those that all share.
RecordedColumns bestColumns(const std::vector<std::size_t>& indices, const RecordedHeadings& headings) {
    RecordedColumns columns;
    for (const std::size_t index : indices) {
        const RecordedHeading& heading = headings[index];
        const auto rankOf = [](const RecordedHeading& h) { return h.unit ? h.rank : -1; };
        if (!columns.has(heading.what) || rankOf(heading) > rankOf(headings[columns[heading.what].index])) {
            columns[heading.what] = {index, heading.unit.value_or(Unit{})};
        }
    }
    return columns;
}

/// Headings with the same track belong together. Among those with none, a repeated x or y starts a new one.
std::vector<TrackColumns> groupIntoTracks(const RecordedHeadings& headings) {
    std::vector<std::vector<std::size_t>> groups;
    std::map<std::string, std::size_t> groupOfTrack;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (headings[i].what >= Recorded::Time) {
            continue;
        }
        auto [entry, isNew] = groupOfTrack.try_emplace(lowerCase(headings[i].track), groups.size());
        const auto isSame = [&](std::size_t other) {
            return headings[other].what == headings[i].what && headings[other].rank == headings[i].rank;
        };
        if (isNew || (headings[i].unit && headings[i].what <= Recorded::Y &&
                      std::ranges::any_of(groups[entry->second], isSame))) {
            entry->second = groups.size();
            groups.emplace_back();
        }
        groups[entry->second].push_back(i);
    }
    std::vector<TrackColumns> tracks;
    tracks.reserve(groups.size());
    for (const std::vector<std::size_t>& group : groups) {
        tracks.push_back({bestColumns(group, headings), headings[group.front()].track});
    }
    return tracks;
}

/// Leaves out the pairs of columns that are no ball, such as "force_x" and "force_y".
std::vector<TrackColumns> tracksOfBalls(std::vector<TrackColumns> tracks) {
    const auto found = std::ranges::find(tracks, "", &TrackColumns::id);
    const TrackColumns plain = found != tracks.end() ? *found : TrackColumns{};
    std::erase_if(tracks, [&plain](const TrackColumns& track) {
        return !track.has(Recorded::X) || !track.has(Recorded::Y) ||
               (plain.has(Recorded::X) && !track.id.empty());
    });
    if (tracks.empty()) {
        return tracks;
    }
    const auto shapeOf = [](const std::string& id) {
        return std::pair{std::ranges::count(id, ' '), std::ranges::any_of(id, isDigit)};
    };
    std::erase_if(tracks,
                  [&, first = shapeOf(tracks.front().id)](const auto& t) { return shapeOf(t.id) != first; });
    // With a column of ids there is one ball in a row, whatever its position is called.
    if (!plain.has(Recorded::X) && plain.has(Recorded::Id)) {
        TrackColumns only = plain;
        only[Recorded::X] = tracks.front()[Recorded::X];
        only[Recorded::Y] = tracks.front()[Recorded::Y];
        return {only};
    }
    for (TrackColumns& track : tracks) {
        for (const Recorded what : {Recorded::Radius, Recorded::Mass}) {
            track[what] = track.has(what) || plain.has(Recorded::X) ? track[what] : plain[what];
        }
    }
    return tracks;
}

/// Tracker writes each track's name over its first column.
void nameTracks(const CsvRow& above, std::vector<TrackColumns>& tracks) {
    std::size_t column = 0;
    for (TrackColumns& track : tracks) {
        for (; column <= track[Recorded::X].index && column < above.cells.size(); ++column) {
            track.name = above.cells[column].empty() ? track.name : above.cells[column];
        }
    }
}

/// Tracker's "r" is the distance from the origin, and its velocities are smeared over three frames.
void dropWhatTrackerDerives(std::vector<TrackColumns>& tracks) {
    for (TrackColumns& track : tracks) {
        track[Recorded::Vx] = track[Recorded::Vy] = track[Recorded::Radius] = {};
    }
}

/// Applies a row such as "s, cm, cm" below the header, and refuses a unit that is not known.
void readUnits(TextInput& input, const CsvRow& header, const RecordedHeadings& headings,
               RecordingLayout& layout) {
    CsvRow units = firstCsvRow(input.lookAhead(), layout.separator);
    const std::size_t x = layout.tracks.front()[Recorded::X].index;
    if (std::ranges::any_of(units.cells, isNumber) || x >= units.cells.size() || units.isBlank() ||
        !parseRecordedUnit(units.cells[x], Recorded::X)) {
        units = {};
    } else {
        readCsvRow(input, layout.separator, units);
    }
    const auto settle = [&](RecordedColumns& columns, Recorded what) {
        const std::size_t index = columns[what].index;
        if (columns.has(what) && !headings[index].unit) {
            input.fail(header.line,
                       phrase("Core", "the unit in %1 is not known").with(inQuotes(header.cells[index])));
        }
        if (columns.has(what) && index < units.cells.size() && columns[what].unit.exponent == 0) {
            const auto unit = parseRecordedUnit(units.cells[index], what);
            if (!unit) {
                input.fail(units.line,
                           phrase("Core", "the unit %1 is not known").with(inQuotes(units.cells[index])));
            }
            columns[what].unit = {unit->exponent, unit->factor * columns[what].unit.factor};
        }
    };
    settle(layout.shared, Recorded::Time);
    for (TrackColumns& track : layout.tracks) {
        for (const Recorded what :
             {Recorded::X, Recorded::Y, Recorded::Vx, Recorded::Vy, Recorded::Radius, Recorded::Mass}) {
            settle(track, what);
        }
    }
}

void warnOfHalfTracks(TextInput& input, const CsvRow& header, const RecordingLayout& layout) {
    for (const TrackColumns& track : layout.tracks) {
        if (track.has(Recorded::X) != track.has(Recorded::Y) && std::ranges::any_of(track.id, isDigit)) {
            input.warn(header.line, phrase("Core", "ball %1 lacks a column for x or y, and is left out")
                                        .with(inQuotes(track.id)));
        }
    }
}

/// They say nothing beside positions in mm.
void dropRadiiInPixels(const CsvRow& header, RecordingLayout& layout) {
    for (TrackColumns& track : layout.tracks) {
        if (track.has(Recorded::Radius) && track[Recorded::X].unit != Unit{} &&
            lowerCase(header.cells[track[Recorded::Radius].index]).find("px") != std::string::npos) {
            track[Recorded::Radius] = {};
        }
    }
}

RecordingLayout layoutFromHeader(TextInput& input, const HeaderPlace& place) {
    CsvRow above;
    bool isTracker = false;
    TextInput title(input.lookAhead().substr(0, place.offset), input.name());
    for (std::string text; title.readLine(text);) {
        isTracker = isTracker || text.find("#multi") != std::string::npos;
        const CsvRow row = firstCsvRow(text, place.separator);
        if (std::ranges::count_if(row.cells, isNumber) >= 3 && !isTracker) {
            input.fail(
                title.line() - 1,
                phrase("Core", "this row of numbers comes before the header; move the header above it"));
        }
        above = row.isBlank() || text.starts_with('#') ? above : row;
    }
    input.skip(place.offset);
    CsvRow header;
    readCsvRow(input, place.separator, header);
    RecordingLayout layout{place.rowSeparator, header.cells};
    const RecordedHeadings headings = headingsOfRow(header, place.separator);
    std::vector<std::size_t> clocks;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        layout.width = header.cells[i].empty() ? layout.width : i + 1;
        if (headings[i].what == Recorded::Time || headings[i].what == Recorded::Frame) {
            clocks.push_back(i);
        }
    }
    layout.shared = bestColumns(clocks, headings);
    layout.tracks = groupIntoTracks(headings);
    warnOfHalfTracks(input, header, layout);
    layout.tracks = tracksOfBalls(std::move(layout.tracks));
    if (clocks.empty() || layout.tracks.empty()) {
        input.fail(
            header.line,
            clocks.empty()
                ? phrase("Core", "the header has no time column; a recording needs time or frame, x and y")
                : phrase("Core",
                         "the header has no x and y column; a recording needs time or frame, x and y"));
    }
    if (layout.tracks.size() > 1 && layout.tracks.front().has(Recorded::Id) &&
        !layout.tracks[1].has(Recorded::Id)) {
        input.fail(header.line, phrase("Core", "the header has an id and two columns for x or y"));
    }
    if (isTracker || (layout.tracks.size() > 1 && layout.tracks.front().id.empty())) {
        nameTracks(above, layout.tracks);
    }
    if (isTracker || (!above.cells.empty() && lowerCase(above.cells.front()).starts_with("mass"))) {
        dropWhatTrackerDerives(layout.tracks);
    }
    readUnits(input, header, headings, layout);
    dropRadiiInPixels(header, layout);
    return layout;
}

RecordingLayout layoutFromNumbers(TextInput& input) {
    constexpr int mostLines = 100;
    std::string line;
    for (int skipped = 0; skipped < mostLines; ++skipped) {
        // A comma may be a decimal mark, so it comes late.
        for (const char separator : {'\t', ';', '|', ',', ' '}) {
            std::vector<std::string> cells = firstCsvRow(input.lookAhead(), separator).cells;
            joinSplitDecimals(cells);
            if (std::ranges::count_if(cells, isNumber) < 3 || !isNumber(cells.front())) {
                continue;
            }
            if (std::ranges::count(line, separator) + 1 == std::ssize(cells) && separator != ' ') {
                input.warn(input.line() - 1,
                           phrase("Core", "these headings are not known, so the columns are taken to be "
                                          "t, x1, y1, x2, y2 and so on"));
            }
            RecordingLayout layout{
                separator, {}, cells.size() - (cells.size() % 2 == 0 && cells.back().empty() ? 1 : 0)};
            if (layout.width % 2 == 0) {
                input.fail(input.line(),
                           phrase("Core", "with no header the columns are t, x1, y1, x2, y2 and so on, but "
                                          "the row has %1 cells; add a header such as time,id,x,y")
                               .with(layout.width));
            }
            layout.shared[Recorded::Time].index = 0;
            for (std::size_t x = 1; x < layout.width; x += 2) {
                layout.tracks.emplace_back()[Recorded::X].index = x;
                layout.tracks.back()[Recorded::Y].index = x + 1;
            }
            return layout;
        }
        if (!input.readLine(line) || isNumber(line) || trimmed(line).starts_with('{')) {
            break;
        }
    }
    input.fail(
        1, phrase("Core",
                  "found no header that names the columns time, x and y, and no rows of t, x1, y1, x2, y2"));
}

} // namespace

void joinSplitDecimals(std::vector<std::string>& cells) {
    const auto isFraction = [](const std::string& cell) {
        const std::size_t end = cell.find_first_not_of("0123456789");
        return end >= 2 && end != std::string::npos && cell[end] == 'E';
    };
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    if (cells.end() - first < 2 || !isFraction(first[1])) {
        return;
    }
    std::vector<std::string> joined;
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        joined.push_back(*cell);
        if (!cell->empty()) {
            ++cell;
            if (cell == cells.end() || !isFraction(*cell)) {
                return;
            }
            joined.back() += '.' + *cell;
        }
    }
    cells = std::move(joined);
}

RecordingLayout readRecordingLayout(TextInput& input) {
    refuseUnlessText(input);
    const auto place = findHeader(input.lookAhead(), scoreAsRecordingHeader);
    return place ? layoutFromHeader(input, *place) : layoutFromNumbers(input);
}

} // namespace carom
