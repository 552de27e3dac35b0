#include "core/recording/read/heading.h"

#include "core/io/read/table_header.h"
#include "core/io/text/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

using HeadingWords = std::vector<std::string>;

bool isOneOf(const std::string& word, std::string_view spacedList) {
    return isListed(lowerCase(word), spacedList);
}

/// "ball2_posX" has the words ball, 2, pos and X.
HeadingWords wordsOfHeading(std::string_view name) {
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isInWord = [&](char c) { return isUpper(c) || isLower(c) || isDigit(c) || (c & 0x80) != 0; };
    HeadingWords words;
    char last = ' ';
    for (const char c : name) {
        if (isInWord(c)) {
            if (!isInWord(last) || isDigit(c) != isDigit(last) || (isUpper(c) && isLower(last))) {
                words.emplace_back();
            }
            words.back() += c;
        }
        last = c;
    }
    return words;
}

std::string joinWords(HeadingWords::const_iterator first, HeadingWords::const_iterator last) {
    std::string text;
    for (; first != last; ++first) {
        text += (text.empty() ? "" : " ") + *first;
    }
    return text;
}

bool namesPixels(std::string_view unit) {
    const HeadingWords words = wordsOfHeading(unit);
    return !words.empty() && isOneOf(words.front(), " px pix pixel pixels unit units ");
}

RecordedHeading asInBallTable(const std::string& text) {
    const SpelledColumn spelled = spelledColumn(text);
    const auto* key = std::ranges::find(recordedNames, spelled.key);
    if (key == recordedNames.end()) {
        return {};
    }
    return {static_cast<Recorded>(key - recordedNames.begin()), spelled.unit, spelled.rank};
}

RecordedHeading asTimeOrId(const HeadingWords& words, const std::string& unit) {
    const std::string whole = joinWords(words.begin(), words.end());
    std::string letters = whole;
    std::erase(letters, ' ');
    if (isOneOf(letters,
                " frame frames framenumber frameno framenum frameid frameindex frameidx framecount step "
                "timestep tick iteration iter ")) {
        return {Recorded::Frame, Unit{}, lowerCase(letters).starts_with("frame") ? 2 : 1};
    }
    if (isOneOf(letters,
                " ball body particle object track puck disk disc ballindex bodyid particleid objectid "
                "trackid diskid discid puckid entityid entity index idx i ")) {
        return {Recorded::Id, Unit{}, isOneOf(letters, " index idx i ") ? 0 : 1};
    }
    auto word = words.begin();
    word += words.size() > 1 && isOneOf(*word, " sim simulation elapsed game ") ? 1 : 0;
    if (!isOneOf(*word, " t time times timestamp seconds elapsed simtime zeit temps tiempo tempo ")) {
        return {};
    }
    const auto parsed = parseUnit(joinWords(word + 1, words.end()) + unit, Quantity::Time);
    if (!parsed && word + 1 != words.end()) {
        return {};
    }
    return {Recorded::Time, parsed, isOneOf(*word, " t time ") ? 2 : 1};
}

/// Takes out the fewest words that leave the name of a quantity.
RecordedHeading withTrack(HeadingWords words, const std::string& unit) {
    const bool hasUnit = words.size() == 2 && isOneOf(words.back(), " mm cm m ");
    if (const std::string first = words.front();
        (words.size() == 1 || hasUnit) && first.size() >= 2 && first.size() <= 3) {
        const bool endsInAxis = isOneOf(first.substr(first.size() - 1), " x y ");
        const std::size_t cut = endsInAxis ? 1 : first.size() - 1;
        words.front() = first.substr(cut);
        words.insert(words.begin(), first.substr(0, cut));
    }
    for (std::size_t count = 1; count < words.size(); ++count) {
        for (std::size_t place = words.size() - count + 1; place-- > 0;) {
            const auto first = words.cbegin() + static_cast<std::ptrdiff_t>(place);
            const auto last = first + static_cast<std::ptrdiff_t>(count);
            RecordedHeading heading =
                asInBallTable(joinWords(words.cbegin(), first) + ' ' + joinWords(last, words.cend()));
            if (heading.what < Recorded::Id && heading.unit) {
                heading.track = joinWords(first, last);
                const auto given = parseRecordedUnit(unit, heading.what);
                heading.unit = given ? std::optional(Unit{heading.unit->exponent + given->exponent,
                                                          heading.unit->factor * given->factor})
                                     : std::nullopt;
                return heading;
            }
        }
    }
    return {};
}

} // namespace

RecordedHeading parseRecordedHeading(std::string_view cell) {
    constexpr std::size_t mostWords = 6;
    std::string name = narrowed(cell.substr(0, 100));
    const std::size_t bracket = std::min(name.find_first_of("(["), name.size());
    const std::string unit = namesPixels(name.substr(bracket)) ? "" : name.substr(bracket);
    name.resize(bracket);
    HeadingWords words = wordsOfHeading(name);
    if (words.empty() || words.size() > mostWords) {
        return {};
    }
    if (const auto pixels = std::find_if(words.begin() + 1, words.end(), namesPixels);
        pixels != words.end()) {
        words.erase(pixels, words.end());
        name = joinWords(words.begin(), words.end());
    }
    if (RecordedHeading heading = asTimeOrId(words, unit); heading.what != Recorded::Nothing) {
        return heading;
    }
    // In a ball table "x0" is where a ball starts; here it is ball 0.
    const RecordedHeading plain = asInBallTable(name + unit);
    if (plain.what != Recorded::Nothing && plain.unit && words.back() != "0") {
        return plain;
    }
    const RecordedHeading tracked = withTrack(words, unit);
    return tracked.what != Recorded::Nothing ? tracked : plain;
}

std::optional<Unit> unitInHeading(std::string_view cell, Quantity quantity) {
    const std::string title = narrowed(cell);
    const auto unitOf = [quantity](std::string_view text) {
        const bool hasLetter = std::ranges::any_of(text, [](char byte) { return byte >= 'A' || byte < 0; });
        return hasLetter ? parseUnit(text, quantity) : std::nullopt;
    };
    for (std::size_t open = title.find_first_of("(["); open != std::string::npos;
         open = title.find_first_of("([", open + 1)) {
        const std::size_t length = title.find_first_of(")]", open) - open - 1;
        if (const auto unit = unitOf(std::string_view(title).substr(open + 1, length))) {
            return unit;
        }
    }
    const std::size_t gap =
        title.find_first_of("([") == std::string::npos ? title.find_last_of(" _") : std::string::npos;
    const std::size_t slash = title.find('/');
    if (const auto unit = gap != std::string::npos ? unitOf(title.substr(gap + 1)) : std::nullopt) {
        return unit;
    }
    return slash != std::string::npos && slash < title.find_first_of("([") ? unitOf(title.substr(slash + 1))
                                                                           : std::nullopt;
}

bool headingHasWord(std::string_view cell, std::string_view spacedList) {
    return std::ranges::any_of(wordsOfHeading(cell.substr(0, 100)),
                               [spacedList](const std::string& word) { return isOneOf(word, spacedList); });
}

std::optional<Unit> parseRecordedUnit(std::string_view text, Recorded what) {
    constexpr std::array quantities{Quantity::Length, Quantity::Length, Quantity::Speed,
                                    Quantity::Speed,  Quantity::Length, Quantity::Mass};
    if (what == Recorded::Time) {
        return parseUnit(text, Quantity::Time);
    }
    const auto index = static_cast<std::size_t>(what);
    return index >= quantities.size() || namesPixels(text) ? Unit{} : parseUnit(text, quantities[index]);
}

} // namespace carom
