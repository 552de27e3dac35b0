#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/file_limits.h"
#include "core/io/read/plain_object.h"
#include "core/io/read/readers.h"
#include "core/io/scene_keys.h"
#include "core/io/text/json_syntax.h"
#include "core/scene/limits.h"

#include <nlohmann/json.hpp>

#include <clocale>
#include <list>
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

/// While it lives, this thread is in the C locale. The parser follows the locale, and would drop the
/// fraction of every number where the decimal mark has several bytes.
class PlainLocale {
public:
    PlainLocale() : previous_(uselocale(newlocale(LC_ALL_MASK, "C", nullptr))) {}
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { freelocale(uselocale(previous_)); }

private:
    locale_t previous_;
};

bool isList(Section section) {
    return section == Section::Balls || section == Section::Barriers;
}

std::string expectedType(const SceneKey& key) {
    if (const auto* section = std::get_if<Section>(&key.target)) {
        return isList(*section) ? phrase("Core", "a list in [ ]") : phrase("Core", "an object in { }");
    }
    if (std::holds_alternative<std::string*>(key.target) || std::holds_alternative<Color*>(key.target)) {
        return phrase("Core", "text in quotes");
    }
    return std::holds_alternative<bool*>(key.target) ? phrase("Core", "true or false")
                                                     : phrase("Core", "a number");
}

template <typename Owner>
void resetKeysAfter(int version, std::span<const Property<Owner>> properties, Owner& owner) {
    for (const Property<Owner>& property : properties) {
        if (property.version > version) {
            property.copy({}, owner);
        }
    }
}

/// Takes the parser's events, so that no tree of the whole file is ever built.
class SceneHandler final : public Json::json_sax_t {
public:
    SceneHandler(TextInput& input, SceneDraft& draft)
        : input_(input), draft_(draft), keys_(draft.settings(), pending_) {}

    bool null() override { return mismatch("null"); }
    bool boolean(bool value) override { return store(value) || mismatch(value ? "true" : "false"); }
    // Only a number with a minus sign comes here, so 0 was "-0".
    bool number_integer(number_integer_t value) override {
        return number(value == 0 ? -0.0 : static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override { return number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return number(value); }
    bool string(string_t& value) override {
        return store(value) || storeColor(value) ||
               mismatch(phrase("Core", "the text %1").with(inQuotes(value)));
    }
    bool binary(binary_t&) override { return mismatch(phrase("Core", "binary data")); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        input_.startValue();
        if (skippedDepth_ > 0) {
            return true;
        }
        Level& level = levels_.back();
        const auto keys = level.keys;
        const auto found = std::ranges::find(keys, std::string_view(name), &SceneKey::name);
        line_ = input_.line();
        key_ = found == keys.end() ? nullptr : &*found;
        if (key_ == nullptr) {
            noteUnknown(name);
            return true;
        }
        if (key_->version > 1 && key_->version > pending_.version && laterKeyHere() == nullptr) {
            laterKeys_.push_back({key_, pathOf(name), line_});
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
    /// A key that the file's version may turn out not to have. It is then ignored, whatever it holds.
    struct LaterKey {
        const SceneKey* key = nullptr;
        std::string path;
        std::size_t line = 0;
        std::optional<FileError> fault;
    };

    struct Level {
        Section section = Section::Root;
        std::string_view name;
        std::size_t line = 0;
        std::span<const SceneKey> keys;
        LaterKey* laterKey = nullptr; ///< The one that this level lies in.
        std::uint64_t seenKeys = 0;   ///< A bit for each of `keys`.
        std::string unknownKey;
    };

    bool inSection(Section section) const { return !levels_.empty() && levels_.back().section == section; }

    LaterKey* laterKeyHere() {
        const auto found = std::ranges::find(laterKeys_, key_, &LaterKey::key);
        return found != laterKeys_.end() ? &*found : (levels_.empty() ? nullptr : levels_.back().laterKey);
    }

    FileError errorHere(std::string_view cause) const {
        std::string place = linePlace(line_);
        const auto name = [&](std::string_view noun, std::uint64_t id, std::size_t count) {
            place = phrase("Core", "line %1, %2 %3").with(line_, noun, id != 0 ? id : count + 1);
        };
        if (inSection(Section::Ball)) {
            name(phrase("Core", "ball"), pending_.ball.id, draft_.balls().size());
        } else if (inSection(Section::Barrier)) {
            name(phrase("Core", "barrier"), pending_.barrier.id, draft_.settings().barriers.size());
        }
        return {input_.name(), place, cause};
    }

    std::string pathOf(std::string_view key) const {
        const std::string_view parent = levels_.back().name;
        return inQuotes(std::string(parent) + (parent.empty() ? "" : ".") + std::string(key));
    }

    /// A newer version may shape things in another way, and may state its version last. So a fault waits
    /// until the version is known.
    void refuse(std::string_view cause) {
        LaterKey* later = laterKeyHere();
        std::optional<FileError>& fault = later != nullptr ? later->fault : fault_;
        if (!fault) {
            fault = errorHere(cause);
        }
        if (pending_.version >= (later != nullptr ? later->key->version : 1) || levels_.empty()) {
            throw FileError(*fault);
        }
    }

    void noteUnknown(const std::string& name) {
        constexpr std::size_t mostRemembered = 100;
        levels_.back().unknownKey = name;
        const bool isSchemaLink = name == "$schema" && inSection(Section::Root);
        if (!isSchemaLink && unknownKeys_.size() < mostRemembered &&
            unknownKeys_.insert(pathOf(name)).second) {
            input_.warn(line_, phrase("Core", "the unknown key %1 is ignored").with(pathOf(name)));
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

    void check(const void* stored) const {
        if (stored == &pending_.format && pending_.format != sceneFormatName) {
            throw errorHere(phrase("Core", "this is no Carom scene: its format is %1, not %2")
                                .with(inQuotes(pending_.format), inQuotes(sceneFormatName)));
        }
        if (stored == &pending_.version) {
            checkVersion();
        }
    }

    void settleLaterKeys() {
        const auto version = static_cast<int>(pending_.version);
        bool ignoresAny = false;
        for (const LaterKey& later : laterKeys_) {
            if (later.key->version > version) {
                ignoresAny = true;
                input_.warn(later.line,
                            later.fault ? phrase("Core", "the unknown key %1 is ignored").with(later.path)
                                        : phrase("Core", "the key %1 is ignored, as it needs \"version\": %2")
                                              .with(later.path, later.key->version));
            } else if (later.fault) {
                throw FileError(*later.fault);
            }
        }
        resetKeysAfter(version, sceneProperties(), draft_.settings());
        for (std::size_t i = 0; ignoresAny && i < draft_.balls().size(); ++i) {
            resetKeysAfter(version, ballProperties(), draft_.balls()[i]);
        }
        if (version < barrierFileVersion) {
            draft_.settings().barriers.clear();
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

    /// A value of the wrong type is a fault, unless it belongs to an unknown key.
    bool mismatch(const std::string& found) {
        input_.startValue();
        if (skippedDepth_ > 0) {
            return true;
        }
        if (levels_.empty() || isList(levels_.back().section)) {
            line_ = input_.line();
            const std::string item =
                inSection(Section::Balls) ? phrase("Core", "each ball") : phrase("Core", "each barrier");
            refuse(phrase("Core", "%1 must be an object in { }, not %2")
                       .with(levels_.empty() ? phrase("Core", "a scene") : item, found));
        } else if (key_ != nullptr) {
            refuse(
                phrase("Core", "%1 must be %2, not %3").with(pathOf(key_->name), expectedType(*key_), found));
        }
        return true;
    }

    std::optional<Section> expectedSection() const {
        if (levels_.empty()) {
            return Section::Root;
        }
        if (isList(levels_.back().section)) {
            return inSection(Section::Balls) ? Section::Ball : Section::Barrier;
        }
        const Section* section = key_ != nullptr ? std::get_if<Section>(&key_->target) : nullptr;
        return section != nullptr ? std::optional(*section) : std::nullopt;
    }

    bool open(bool isArray) {
        input_.startValue();
        if (levels_.size() + skippedDepth_ == limits::maxJsonDepth) {
            input_.fail(input_.line(), phrase("Core", "the nesting is deeper than the limit of 32 levels"));
        }
        const auto section = skippedDepth_ == 0 ? expectedSection() : std::nullopt;
        if (!section || isArray != isList(*section)) {
            mismatch(isArray ? phrase("Core", "a list") : phrase("Core", "an object"));
            ++skippedDepth_;
            return true;
        }
        levels_.push_back(
            {*section, key_ != nullptr ? key_->name : "", input_.line(), keys_.of(*section), laterKeyHere()});
        key_ = nullptr;
        return true;
    }

    void closeBarrier() {
        if (draft_.settings().barriers.size() < limits::maxBarriers) {
            draft_.add(std::exchange(pending_.barrier, {}), line_);
        } else {
            refuse(phrase("Core", "there are more barriers than the limit of 10,000"));
        }
    }

    /// The parser has read nothing past the last ball's brace, so it does not miss those that are taken here.
    void takePlainBalls(std::span<const SceneKey> keys) {
        while (const auto ball = readPlainObject(input_.lookAhead(), keys, pending_.version)) {
            input_.skip(ball->start);
            draft_.add(std::exchange(pending_.ball, {}), ball->hasColor, input_.line());
            input_.skip(ball->end - ball->start);
            input_.startValue();
        }
        pending_.ball = {};
    }

    bool close() {
        if (skippedDepth_ > 0) {
            --skippedDepth_;
            return true;
        }
        const Level& level = levels_.back();
        line_ = level.line;
        key_ = nullptr;
        const auto keys = level.keys;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (keys[i].isRequired && (level.seenKeys >> i & 1U) == 0) {
                const std::string hint =
                    phrase("Core", "; there is an unknown key %1").with(inQuotes(level.unknownKey));
                refuse(phrase("Core", "the key %1 is missing").with(pathOf(keys[i].name)) +
                       (level.unknownKey.empty() ? "" : hint));
            }
        }
        if (level.section == Section::Ball) {
            draft_.add(std::exchange(pending_.ball, {}), std::exchange(hasColor_, false), level.line);
            takePlainBalls(keys);
        } else if (level.section == Section::Barrier) {
            closeBarrier();
        } else if (level.section == Section::Root) {
            if (fault_) {
                throw FileError(*fault_);
            }
            settleLaterKeys();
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
    std::list<LaterKey> laterKeys_;
    std::set<std::string> unknownKeys_;
};

} // namespace

void readSceneJson(TextInput& input, SceneDraft& draft) {
    const PlainLocale plainLocale;
    SceneHandler handler(input, draft);
    Json::sax_parse(InputIterator{&input}, InputIterator{}, &handler);
    if (input.peek() != TextInput::end) { // The parser takes a zero byte for the end.
        input.fail(input.line(), phrase("Core", "there is more after the end of the scene"));
    }
}

} // namespace carom
