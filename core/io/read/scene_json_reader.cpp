#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/file_limits.h"
#include "core/io/read/plain_object.h"
#include "core/io/read/readers.h"
#include "core/io/read/unknown_member.h"
#include "core/io/scene_keys.h"
#include "core/io/text/json_syntax.h"
#include "core/io/text/plain_text.h"
#include "core/platform/system.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

namespace carom {
namespace {

using Json = nlohmann::json;

/// Feeds a TextInput to the JSON parser. A default one is the end.
struct InputIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return static_cast<char>(input->peek()); }
    InputIterator& operator++() {
        input->get();
        return *this;
    }
    bool atEnd() const { return input == nullptr || input->peek() == TextInput::end; }
    bool operator==(const InputIterator& other) const { return atEnd() == other.atEnd(); }

    TextInput* input = nullptr;
};

std::string expectedType(const SceneKey& key) {
    if (const auto* section = std::get_if<const Section*>(&key.target)) {
        return (*section)->kind ? phrase("Core", "a list in [ ]") : phrase("Core", "an object in { }");
    }
    if (std::holds_alternative<std::string*>(key.target) || std::holds_alternative<Color*>(key.target) ||
        std::holds_alternative<LinkKind*>(key.target)) {
        return phrase("Core", "text in quotes");
    }
    return std::holds_alternative<bool*>(key.target) ? phrase("Core", "true or false")
                                                     : phrase("Core", "a number");
}

/// Takes the parser's events, so that no tree of the whole file is ever built.
class SceneHandler final : public Json::json_sax_t {
public:
    SceneHandler(TextInput& input, SceneDraft& draft)
        : input_(input), draft_(draft), keys_(draft.settings(), pending_) {}

    bool null() override { return isKeeping() ? keep("null") : mismatch("null"); }
    bool boolean(bool value) override {
        const char* word = value ? "true" : "false";
        return isKeeping() ? keep(word) : store(value) || mismatch(word);
    }
    // Only a number with a minus sign comes here, so 0 was "-0".
    bool number_integer(number_integer_t value) override {
        return isKeeping() ? keep(value == 0 ? "-0" : std::to_string(value))
                           : number(value == 0 ? -0.0 : static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return isKeeping() ? keep(std::to_string(value)) : number(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& text) override {
        return isKeeping() ? keep(text) : number(value);
    }
    bool string(string_t& value) override {
        return isKeeping() ? keep(Json(value).dump())
                           : store(value) || storeColor(value) || storeLinkKind(value) ||
                                 mismatch(phrase("Core", "the text %1").with(inQuotes(value)));
    }
    bool binary(binary_t&) override { return mismatch(phrase("Core", "binary data")); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(false); }
    bool end_array() override { return close(true); }

    bool key(string_t& name) override {
        input_.startValue();
        if (skippedDepth_ > 0) {
            if (isKeeping()) {
                unknown_.addKey(Json(name).dump());
            }
            return true;
        }
        Level& level = levels_.back();
        const std::vector<SceneKey>& keys = level.section->keys;
        const auto found = std::ranges::find(keys, std::string_view(name), &SceneKey::name);
        line_ = input_.line();
        key_ = found == keys.end() ? nullptr : &*found;
        if (key_ == nullptr) {
            noteUnknown(name);
            return true;
        }
        const std::uint64_t bit = std::uint64_t{1} << (found - keys.begin());
        if ((level.seenKeys & bit) != 0) {
            refuse(phrase("Core", "the key %1 appears twice").with(pathOf(name)));
        }
        level.seenKeys |= bit;
        return true;
    }

    bool parse_error(std::size_t, const std::string& token, const Json::exception& error) override {
        line_ = input_.line();
        const std::string message = error.what();
        if (input_.peek() == TextInput::end && !levels_.empty() &&
            (message.find("end of input") != std::string::npos ||
             message.find("last read") != std::string::npos)) {
            throw errorHere(phrase("Core", "the file is cut short: it ends in the middle of the scene"));
        }
        const std::string cause = phrase("Core", explainSyntax(message, token));
        throw errorHere(key_ != nullptr && !levels_.empty()
                            ? phrase("Core", "not valid JSON after %1: %2").with(pathOf(key_->name), cause)
                            : phrase("Core", "not valid JSON: %1").with(cause));
    }

private:
    struct Level {
        const Section* section = nullptr;
        bool isList = false; ///< Of objects, each of which is a `section`.
        std::size_t line = 0;
        std::uint64_t seenKeys = 0; ///< A bit for each of the section's keys.
        std::string unknownKey;
    };

    /// Of the object that is being read, if any.
    std::optional<Kind> openKind() const {
        return levels_.empty() || levels_.back().isList ? std::nullopt : levels_.back().section->kind;
    }

    FileError errorHere(std::string_view cause) const {
        std::string place = linePlace(line_);
        if (const std::optional<Kind> kind = openKind()) {
            withKind(*kind, [&]<typename Object>(KindTable<Object> table) {
                const std::uint64_t id = std::get<Object>(pending_.objects).id;
                place = phrase("Core", "line %1, %2 %3")
                            .with(line_, phrase("Core", table.names.noun),
                                  id != 0 ? id : (draft_.objects().*table.list).size() + 1);
            });
        }
        return {input_.name(), place, cause};
    }

    std::string pathOf(std::string_view key) const {
        const std::string_view parent = levels_.back().section->name;
        return inQuotes(std::string(parent) + (parent.empty() ? "" : ".") + std::string(key));
    }

    /// A newer version may shape things in another way, and may state its version last. So a fault waits
    /// until the version is known.
    void refuse(std::string_view cause) {
        if (!fault_) {
            fault_ = errorHere(cause);
        }
        if (pending_.version >= 1 || levels_.empty()) {
            throw FileError(*fault_);
        }
    }

    void noteUnknown(const std::string& name) {
        constexpr std::size_t mostRemembered = 100;
        levels_.back().unknownKey = name;
        unknown_.addKey(Json(name).dump());
        const bool isSchemaLink = name == "$schema" && levels_.size() == 1;
        if (!isSchemaLink && warnedOf_.size() < mostRemembered && warnedOf_.insert(pathOf(name)).second) {
            input_.warn(line_,
                        phrase("Core", "the unknown key %1 is kept, but has no effect").with(pathOf(name)));
        }
    }

    bool isKeeping() const { return !unknown_.isEmpty(); }

    bool keep(std::string_view json) {
        input_.startValue();
        unknown_.addValue(json);
        storeUnknownIfWhole();
        return true;
    }

    void storeUnknownIfWhole() {
        if (skippedDepth_ > 0) {
            return;
        }
        if (const std::optional<Kind> kind = openKind()) {
            withKind(*kind, [this]<typename Object>(KindTable<Object>) {
                std::get<Object>(pending_.objects).unknownKeys.add(unknown_.take());
            });
        } else {
            draft_.settings().unknownKeys[std::string(levels_.back().section->name)].add(unknown_.take());
        }
    }

    template <typename Value>
    Value* target() const {
        Value* const* place = key_ != nullptr ? std::get_if<Value*>(&key_->target) : nullptr;
        return place != nullptr ? *place : nullptr;
    }

    bool number(double value) {
        return store(value) || store(std::optional(value)) || storeId(value) ||
               mismatch(phrase("Core", "the number %1").with(exactNumberText(value)));
    }

    /// False if the value has no place here.
    template <typename Value>
    bool store(const Value& value) {
        input_.startValue();
        if (skippedDepth_ > 0) {
            return true;
        }
        auto* const place = target<Value>();
        if (place != nullptr) {
            *place = value;
            check(place);
        }
        return place != nullptr;
    }

    bool storeId(double value) {
        const std::optional<BallId> id = asBallId(value);
        const bool hasPlace = store(id.value_or(0));
        if (hasPlace && !id) {
            refuse(phrase("Core", "%1, not %2").with(phrase("Core", idRule), exactNumberText(value)));
        }
        return hasPlace;
    }

    bool storeColor(const std::string& text) {
        const std::optional<Color> color = parseColor(text);
        const bool hasPlace = store(color.value_or(Color{}));
        if (hasPlace && !color) {
            refuse(phrase("Core", "%1, not %2").with(phrase("Core", colorRule), inQuotes(text)));
        }
        hasColor_ = hasColor_ || hasPlace;
        return hasPlace;
    }

    bool storeLinkKind(const std::string& text) {
        const auto place = std::ranges::find(linkKindNames, lowerCase(text)) - linkKindNames.begin();
        const bool isKnown = place < std::ssize(linkKindNames);
        const bool hasPlace = store(static_cast<LinkKind>(isKnown ? place : 0));
        if (hasPlace && !isKnown) {
            refuse(phrase("Core", "the kind must be \"string\", \"rod\", \"spring\" or \"bumper\", not %1")
                       .with(inQuotes(text)));
        }
        return hasPlace;
    }

    void check(const void* stored) const {
        if (stored == &pending_.format && pending_.format != sceneFormatName) {
            throw errorHere(phrase("Core", "this is no Carom scene: its format is %1, not %2")
                                .with(inQuotes(pending_.format), inQuotes(sceneFormatName)));
        }
        if (stored == &pending_.version) {
            checkVersion();
        }
    }

    void checkVersion() const {
        if (!asBallId(pending_.version)) {
            throw errorHere(phrase("Core", "the version must be a whole number from 1, not %1")
                                .with(exactNumberText(pending_.version)));
        }
        if (pending_.version > sceneFormatVersion) {
            throw errorHere(
                phrase("Core", "the file has version %1, from a newer Carom; this one reads up to version %2")
                    .with(exactNumberText(pending_.version), sceneFormatVersion));
        }
        if (fault_) {
            throw FileError(*fault_);
        }
    }

    /// A value of the wrong type is a fault.
    bool mismatch(const std::string& found) {
        input_.startValue();
        if (skippedDepth_ > 0) {
            return true;
        }
        if (levels_.empty() || levels_.back().isList) {
            line_ = input_.line();
            const std::string what =
                levels_.empty() ? phrase("Core", "a scene")
                                : phrase("Core", "each %1")
                                      .with(phrase("Core", namesOf(*levels_.back().section->kind).noun));
            refuse(phrase("Core", "%1 must be an object in { }, not %2").with(what, found));
        } else if (key_ != nullptr) {
            refuse(
                phrase("Core", "%1 must be %2, not %3").with(pathOf(key_->name), expectedType(*key_), found));
        }
        return true;
    }

    /// With no section if neither an object nor a list may come here.
    Level expectedLevel() const {
        if (levels_.empty() || levels_.back().isList) {
            return {levels_.empty() ? &keys_.root() : levels_.back().section, false, input_.line()};
        }
        const Section* section = target<const Section>();
        return {section, section != nullptr && section->kind, input_.line()};
    }

    bool open(bool isArray) {
        input_.startValue();
        if (levels_.size() + skippedDepth_ == limits::maxJsonDepth) {
            input_.fail(input_.line(), phrase("Core", "the nesting is deeper than the limit of 32 levels"));
        }
        Level level = skippedDepth_ == 0 ? expectedLevel() : Level();
        if (level.section != nullptr && isArray == level.isList) {
            levels_.push_back(std::move(level));
            key_ = nullptr;
            return true;
        }
        if (isKeeping()) {
            unknown_.open(isArray);
        } else {
            mismatch(isArray ? phrase("Core", "a list") : phrase("Core", "an object"));
        }
        ++skippedDepth_;
        return true;
    }

    /// The parser has read nothing past the last ball's brace, so it does not miss those that are taken here.
    void takePlainBalls(std::span<const SceneKey> keys) {
        Ball& pending = std::get<Ball>(pending_.objects);
        while (const auto ball = readPlainObject(input_.lookAhead(), keys)) {
            input_.skip(ball->start);
            draft_.add(std::exchange(pending, {}), ball->hasColor, input_.line());
            input_.skip(ball->end - ball->start);
            input_.startValue();
        }
        pending = {};
    }

    template <typename Object>
    void closeObject(const Level& level) {
        Object object = std::exchange(std::get<Object>(pending_.objects), {});
        if constexpr (std::is_same_v<Object, Ball>) {
            draft_.add(std::move(object), std::exchange(hasColor_, false), level.line);
            takePlainBalls(level.section->keys);
        } else if ((draft_.objects().*KindTable<Object>::list).size() < KindTable<Object>::limit) {
            draft_.add(std::move(object), level.line);
        } else {
            refuse(tooManyOf(kindOf<Object>));
        }
    }

    /// Whether the object that is being read needs the key at this place, though not all of its kind do.
    bool needsKey(std::size_t place) const {
        bool needs = false;
        if (const std::optional<Kind> kind = openKind()) {
            withKind(*kind, [&]<typename Object>(KindTable<Object> table) {
                const auto isNeededBy = table.properties()[place].isNeededBy;
                needs = isNeededBy != nullptr && isNeededBy(std::get<Object>(pending_.objects));
            });
        }
        return needs;
    }

    void requireKeys(const Level& level) {
        const std::vector<SceneKey>& keys = level.section->keys;
        for (std::size_t i = 0; i < keys.size() && !level.isList; ++i) {
            if ((level.seenKeys >> i & 1U) == 0 && (keys[i].isRequired || needsKey(i))) {
                const std::string hint =
                    phrase("Core", "; there is an unknown key %1").with(inQuotes(level.unknownKey));
                refuse(phrase("Core", "the key %1 is missing").with(pathOf(keys[i].name)) +
                       (!keys[i].isRequired && keys[i].name == "x"
                            ? phrase("Core",
                                     "; a link ends at the ball \"other\", or at the point \"x\" and \"y\"")
                            : std::string()) +
                       (level.unknownKey.empty() ? "" : hint));
            }
        }
    }

    bool close(bool isArray) {
        if (skippedDepth_ > 0) {
            --skippedDepth_;
            if (isKeeping()) {
                unknown_.close(isArray);
                storeUnknownIfWhole();
            }
            return true;
        }
        const Level& level = levels_.back();
        line_ = level.line;
        key_ = nullptr;
        requireKeys(level);
        if (const std::optional<Kind> kind = openKind()) {
            withKind(*kind, [&]<typename Object>(KindTable<Object>) { closeObject<Object>(level); });
        } else if (levels_.size() == 1 && fault_) {
            throw FileError(*fault_);
        }
        levels_.pop_back();
        return true;
    }

    TextInput& input_;
    SceneDraft& draft_;
    PendingValues pending_;
    SceneKeys keys_;
    std::vector<Level> levels_;
    std::size_t skippedDepth_ = 0;  ///< Open objects and arrays inside a value that is not read.
    const SceneKey* key_ = nullptr; ///< Of the value that comes next; null if unknown.
    std::size_t line_ = 1;          ///< Of that key.
    bool hasColor_ = false;         ///< Of the pending ball.
    std::optional<FileError> fault_;
    UnknownMember unknown_; ///< Empty but between an unknown key and the end of its value.
    std::set<std::string> warnedOf_;
};

} // namespace

void readSceneJson(TextInput& input, SceneDraft& draft) {
    SceneHandler handler(input, draft);
    // The parser follows the locale, and would drop every fraction where the decimal mark has several bytes.
    platform::inPlainLocale([&] { Json::sax_parse(InputIterator{&input}, InputIterator{}, &handler); });
    if (input.peek() != TextInput::end) { // The parser takes a zero byte for the end.
        input.fail(input.line(), phrase("Core", "there is more after the end of the scene"));
    }
}

} // namespace carom
