// The documented layouts, which need no options.
#include "core/recording/read/layout.h"

#include "core/base/phrase.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <map>

namespace carom {
namespace {

bool isClock(Recorded what) {
    return what == Recorded::Time || what == Recorded::Frame;
}

/// Takes the column unless the track has a better heading for the same thing.
void offer(std::size_t index, const RecordedTable& table, TrackColumns& track) {
    const RecordedHeading& heading = table.headings[index];
    const auto rankOf = [](const RecordedHeading& h) { return h.unit ? h.rank : -1; };
    if (!track.has(heading.what) || rankOf(heading) > rankOf(table.headings[track[heading.what].index])) {
        track[heading.what] = {index, heading.unit.value_or(Unit{})};
    }
}

/// A ball's id comes again in the next frame. The number of a row, as pandas writes it, only rises.
bool numbersTheRows(std::size_t column, const RecordedTable& table) {
    const auto clock = std::ranges::find_if(table.headings, isClock, &RecordedHeading::what);
    const std::vector<double> numbers = table.numbersIn(column);
    const std::vector<double> times =
        table.numbersIn(static_cast<std::size_t>(clock - table.headings.begin()));
    int frames = 0;
    for (std::size_t k = 1; k < numbers.size(); ++k) {
        if (!(numbers[k] > numbers[k - 1])) {
            return false;
        }
        frames += times[k] != times[k - 1] ? 1 : 0;
    }
    return frames >= (table.headings[column].rank == 0 ? 1 : 4);
}

/// Tracker's "r" is the distance from the origin.
bool isDistance(std::size_t column, const RecordedTable& table) {
    if (!headingHasWord(table.titles[column], " r ")) {
        return false;
    }
    std::array<std::vector<double>, 2> axes;
    for (std::size_t k = column; k-- > 0;) {
        if (const auto axis = static_cast<std::size_t>(table.headings[k].what);
            axis < 2 && axes[axis].empty()) {
            axes[axis] = table.numbersIn(k);
        }
    }
    const std::vector<double> values = table.numbersIn(column);
    std::size_t alike = 0;
    std::size_t changes = 0;
    for (std::size_t k = 0; k < values.size(); ++k) {
        changes += k > 0 && values[k] != values[k - 1] ? 1 : 0;
        alike += !axes[0].empty() && !axes[1].empty() &&
                         !(std::abs(values[k] - length({axes[0][k], axes[1][k]})) > 0.02 * values[k] + 2e-3)
                     ? 1
                     : 0;
    }
    const bool hasIds = std::ranges::count(table.headings, Recorded::Id, &RecordedHeading::what) > 0;
    return table.isFromTracker ||
           (axes[0].empty() || axes[1].empty() ? !hasIds && changes > 0 : alike == values.size());
}

bool isOfNoUse(std::size_t column, const RecordedTable& table) {
    switch (table.headings[column].what) {
    case Recorded::Id:
        return numbersTheRows(column, table);
    case Recorded::Radius:
        return isDistance(column, table);
    case Recorded::Vx:
    case Recorded::Vy: // Tracker's are smeared over three frames, so the first row has none.
        return table.isFromTracker || (!table.rows.empty() && std::isnan(table.numbersIn(column).front()) &&
                                       table.headings[column].track.empty());
    default:
        return table.headings[column].what >= Recorded::Time;
    }
}

/// Headings with the same track belong together. Among those with none, a repeated x or y starts a new one.
RecordingLayout groupIntoTracks(const RecordedTable& table) {
    RecordingLayout tracks;
    std::map<std::string, std::size_t> placeOfTrack;
    for (std::size_t i = 0; i < table.width; ++i) {
        const RecordedHeading& heading = table.headings[i];
        if (isOfNoUse(i, table)) {
            continue;
        }
        auto [entry, isNew] = placeOfTrack.try_emplace(lowerCase(heading.track), tracks.size());
        if (isNew ||
            (heading.unit && heading.what <= Recorded::Y && tracks[entry->second].has(heading.what) &&
             table.headings[tracks[entry->second][heading.what].index].rank == heading.rank)) {
            entry->second = tracks.size();
            tracks.emplace_back().id = heading.track;
        }
        offer(i, table, tracks[entry->second]);
    }
    return tracks;
}

bool hasPosition(const TrackColumns& track) {
    return track.has(Recorded::X) || track.has(Recorded::Y);
}

/// Leaves out the pairs of columns that are no ball, such as "force_x" and "force_y".
RecordingLayout tracksOfBalls(RecordingLayout tracks) {
    const auto found = std::ranges::find(tracks, "", &TrackColumns::id);
    const TrackColumns plain = found != tracks.end() ? *found : TrackColumns{};
    const auto isNumbered = [](const TrackColumns& track) {
        return hasPosition(track) && std::ranges::any_of(track.id, isDigit);
    };
    const bool areNumbered = !hasPosition(plain) && std::ranges::any_of(tracks, isNumbered);
    const bool hasIds = plain.has(Recorded::Id);
    std::erase_if(tracks, [&](const TrackColumns& track) {
        const bool isDerived =
            headingHasWord(track.id, " force acc accel acceleration momentum gravity total pixel delta ") ||
            (hasPosition(plain) && headingHasWord(track.id, " a d f g p ")) ||
            (areNumbered && headingHasWord(track.id, " com cm centre center mean "));
        return !hasPosition(track) || isDerived || (hasIds && hasPosition(plain) && !track.id.empty());
    });
    // With a column of ids there is one ball in a row, whatever its position is called.
    if (hasIds && !hasPosition(plain) && !tracks.empty() && !areNumbered) {
        TrackColumns only = plain;
        only[Recorded::X] = tracks.front()[Recorded::X];
        only[Recorded::Y] = tracks.front()[Recorded::Y];
        return {only};
    }
    for (TrackColumns& track : tracks) {
        for (const Recorded what : {Recorded::Radius, Recorded::Mass}) {
            track[what] = track.has(what) || hasPosition(plain) ? track[what] : plain[what];
        }
    }
    return tracks;
}

/// In tables that stand side by side, each track has the clock of its own table.
void giveClocks(const RecordedTable& table, RecordingLayout& tracks) {
    TrackColumns best;
    for (std::size_t i = 0; i < table.width; ++i) {
        if (isClock(table.headings[i].what)) {
            offer(i, table, best);
        }
    }
    for (TrackColumns& track : tracks) {
        for (const Recorded what : {Recorded::Time, Recorded::Frame}) {
            track[what] = best[what];
            for (std::size_t i = tracks.front().firstAxis().index;
                 best.has(what) && i < track.firstAxis().index; ++i) {
                const RecordedHeading& heading = table.headings[i];
                track[what] =
                    heading.what == what ? RecordedColumn{i, heading.unit.value_or(Unit{})} : track[what];
            }
        }
    }
}

/// Tracker writes each track's name over its first column.
void nameTracks(const std::vector<std::string>& names, RecordingLayout& tracks) {
    std::size_t column = 0;
    for (TrackColumns& track : tracks) {
        for (; column <= track.firstAxis().index && column < names.size(); ++column) {
            track.name = names[column].empty() ? track.name : names[column];
        }
    }
}

std::string doubtOfTracks(const RecordedTable& table, const RecordingLayout& tracks) {
    const TrackColumns& first = tracks.front();
    for (const TrackColumns& track : tracks) {
        if (track.has(Recorded::X) != first.has(Recorded::X) ||
            track.has(Recorded::Y) != first.has(Recorded::Y) || track.id.empty() != first.id.empty() ||
            track.has(Recorded::Id) != first.has(Recorded::Id)) {
            return phrase("Core", "it is not clear whose position %1 is")
                .with(inQuotes(table.titles[track.firstAxis().index]));
        }
    }
    const std::vector<ColumnUse> uses = usesOf(table, tracks);
    for (std::size_t i = 0; i < table.width; ++i) {
        const RecordedHeading& heading = table.headings[i];
        if (!uses[i].role.empty() && !heading.unit) {
            return phrase("Core", "the unit in %1 is not known").with(inQuotes(table.titles[i]));
        }
        // Beside a lone x, any other column may be the y, or a second cart.
        const bool mayBePosition = (heading.what == Recorded::Nothing && !table.titles[i].empty() &&
                                    (first.isOnLine() || headingHasWord(table.titles[i], " position "))) &&
                                   !headingHasWord(table.titles[i], " v a unnamed velocity acceleration ") &&
                                   !first.has(Recorded::Id);
        if (mayBePosition &&
            std::ranges::any_of(table.numbersIn(i), [](double value) { return !std::isnan(value); })) {
            return phrase("Core", "it is not clear what %1 is").with(inQuotes(table.titles[i]));
        }
    }
    return {};
}

/// Whether the second column is how fast the first one changes.
bool isRateOf(const std::vector<double>& times, const std::vector<double>& places,
              const std::vector<double>& rates) {
    double misfit = 0;
    double size = 0;
    for (std::size_t k = 1; k + 1 < times.size(); ++k) {
        const double off = rates[k] - (places[k + 1] - places[k - 1]) / (times[k + 1] - times[k - 1]);
        misfit += std::isfinite(off) ? off * off : 0;
        size += std::isfinite(off) ? rates[k] * rates[k] : 0;
    }
    return times.size() > 10 && misfit < 0.1 * size;
}

/// Whether the first column counts the rows, and the second is a clock.
bool startsWithRowIndex(const RecordedTable& table) {
    const std::vector<double> counts = table.numbersIn(0);
    const std::vector<double> times = table.numbersIn(1);
    double tick = 0;
    for (std::size_t k = 1; k < counts.size(); ++k) {
        const double step = times[k] - times[k - 1];
        tick = tick > 0 ? tick : step;
        if (counts[k] != counts[k - 1] + 1 || !(step == 0 || std::abs(step - tick) < 0.1 * tick)) {
            return false;
        }
    }
    return counts.size() > 10 && tick > 0;
}

NamedLayout layoutWithoutHeader(const RecordedTable& table, bool hasRadius) {
    if (table.hasPreamble || table.width % 2 == 0 || table.width < (hasRadius ? 3 : 5) ||
        startsWithRowIndex(table)) {
        return {{}, phrase("Core", "no header names the columns")};
    }
    NamedLayout layout;
    const std::vector<double> times = table.numbersIn(0);
    for (std::size_t x = 1; x < table.width; x += 2) {
        TrackColumns& track = layout.tracks.emplace_back();
        track[Recorded::Time].index = 0;
        track[Recorded::X].index = x;
        track[Recorded::Y].index = x + 1;
        const std::vector<double> places = table.numbersIn(x);
        for (std::size_t rate = x + 1; x < 8 && rate <= x + 2; ++rate) {
            if (isRateOf(times, places, table.numbersIn(rate))) {
                return {{},
                        phrase("Core", "no header names the columns, and column %1 is a velocity")
                            .with(rate + 1)};
            }
        }
    }
    return layout;
}

} // namespace

NamedLayout layoutFromHeadings(const RecordedTable& table, bool hasRadius) {
    if (table.header.empty()) {
        return layoutWithoutHeader(table, hasRadius);
    }
    RecordingLayout tracks = tracksOfBalls(groupIntoTracks(table));
    if (tracks.empty()) {
        return {{}, phrase("Core", "the header has no x or y column")};
    }
    giveClocks(table, tracks);
    if (table.isFromTracker || (tracks.size() > 1 && tracks.front().id.empty())) {
        nameTracks(table.names, tracks);
    }
    for (TrackColumns& track : tracks) { // A radius in pixels says nothing beside positions in mm.
        if (track.has(Recorded::Radius) && track.firstAxis().unit != Unit{} &&
            headingHasWord(table.titles[track[Recorded::Radius].index], " px ")) {
            track[Recorded::Radius] = {};
        }
    }
    const bool hasClock = tracks.front().has(Recorded::Time) || tracks.front().has(Recorded::Frame);
    std::string doubt =
        hasClock ? doubtOfTracks(table, tracks) : phrase("Core", "the header has no time column");
    return {std::move(tracks), std::move(doubt)};
}

std::vector<ColumnUse> usesOf(const RecordedTable& table, const RecordingLayout& layout) {
    std::vector<ColumnUse> uses(table.width);
    for (std::size_t i = 0; i < table.width; ++i) {
        uses[i].heading = table.titles[i];
    }
    for (std::size_t track = 0; track < layout.size(); ++track) {
        for (std::size_t role = 0; role < recordedNames.size(); ++role) {
            if (const std::size_t index = layout[track][static_cast<Recorded>(role)].index;
                index < uses.size()) {
                const bool isShared = !uses[index].role.empty() || layout[track].has(Recorded::Id) ||
                                      (layout.size() == 1 && role >= static_cast<std::size_t>(Recorded::Id));
                uses[index].role = recordedNames[role];
                uses[index].track = isShared ? 0 : track + 1;
            }
        }
    }
    return uses;
}

} // namespace carom
