#include "core/io/read/plain_object.h"

#include "core/io/read/scene_draft.h"
#include "core/io/text/from_chars.h"
#include "core/io/text/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

/// Each `take` returns whether the thing came next, after any spaces.
class PlainScanner {
public:
    explicit PlainScanner(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {}

    const char* position() const { return next_; }

    bool takeMark(char mark) {
        skipSpaces();
        const bool isThere = at(next_) == mark;
        next_ += isThere ? 1 : 0;
        return isThere;
    }

    bool take(std::string_view* text) {
        if (!takeMark('"')) {
            return false;
        }
        const char* first = next_;
        while (static_cast<unsigned char>(at(next_)) >= ' ' && *next_ != '"' && *next_ != '\\') {
            ++next_;
        }
        *text = {first, next_};
        return at(next_) == '"' && takeMark('"');
    }

    bool take(double* value) {
        skipSpaces();
        // Unlike `from_chars`, JSON has no "inf", ".5", "05" or "5.".
        const char* first = next_ + (at(next_) == '-' ? 1 : 0);
        const char* last = first;
        while (isDigit(at(last))) {
            ++last;
        }
        if (last == first || (*first == '0' && last - first > 1) ||
            (at(last) == '.' && !isDigit(at(last + 1)))) {
            return false;
        }
        const auto [end, error] = fromChars(next_, end_, *value);
        next_ = end;
        return error == std::errc{};
    }

    bool take(std::optional<double>* value) { return take(&value->emplace()); }

    bool take(BallId* id) {
        double value = 0;
        *id = take(&value) ? asBallId(value).value_or(0) : 0;
        return *id != 0;
    }

    bool take(bool* value) {
        skipSpaces();
        *value = at(next_) == 't';
        const std::string_view word = *value ? "true" : "false";
        const bool isThere = std::string_view(next_, end_).starts_with(word);
        next_ += isThere ? word.size() : 0;
        return isThere;
    }

    bool take(std::string* value) {
        std::string_view text;
        const bool isThere = take(&text);
        *value = text;
        return isThere;
    }

    bool take(Color* value) {
        std::string_view text;
        const std::optional<Color> color = take(&text) ? parseColor(text) : std::nullopt;
        *value = color.value_or(Color{});
        return color.has_value();
    }

    static bool take(const Section* /*nested*/) { return false; }
    static bool take(LinkKind* /*ofNoBall*/) { return false; }

private:
    char at(const char* place) const { return place < end_ ? *place : '\0'; }

    void skipSpaces() {
        while (next_ < end_ && (*next_ == ' ' || *next_ == '\n' || *next_ == '\r' || *next_ == '\t')) {
            ++next_;
        }
    }

    const char* next_;
    const char* end_;
};

/// The size of `keys` if there is none. Keys tend to come in order, so the search begins at `likely`.
std::size_t indexOfKey(std::span<const SceneKey> keys, std::string_view name, std::size_t likely) {
    for (std::size_t i = likely; i < likely + keys.size(); ++i) {
        const std::size_t index = i < keys.size() ? i : i - keys.size();
        // Names are too short to pay for a call to memcmp.
        if (std::ranges::equal(keys[index].name, name, [](char a, char b) { return a == b; })) {
            return index;
        }
    }
    return keys.size();
}

} // namespace

std::optional<PlainObject> readPlainObject(std::string_view text, std::span<const SceneKey> keys) {
    PlainScanner scanner(text);
    if (!scanner.takeMark(',') || !scanner.takeMark('{')) {
        return std::nullopt;
    }
    PlainObject object{.start = static_cast<std::size_t>(scanner.position() - text.data()) - 1};
    std::uint64_t seenKeys = 0;
    std::size_t likely = 0;
    do {
        std::string_view name;
        if (!scanner.take(&name) || !scanner.takeMark(':')) {
            return std::nullopt;
        }
        const std::size_t index = indexOfKey(keys, name, likely);
        if (index == keys.size() || (seenKeys >> index & 1U) != 0 ||
            !std::visit([&](auto target) { return scanner.take(target); }, keys[index].target)) {
            return std::nullopt;
        }
        seenKeys |= std::uint64_t{1} << index;
        object.hasColor = object.hasColor || std::holds_alternative<Color*>(keys[index].target);
        likely = index + 1;
    } while (scanner.takeMark(','));
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i].isRequired && (seenKeys >> i & 1U) == 0) {
            return std::nullopt;
        }
    }
    if (!scanner.takeMark('}')) {
        return std::nullopt;
    }
    object.end = static_cast<std::size_t>(scanner.position() - text.data());
    return object;
}

} // namespace carom
