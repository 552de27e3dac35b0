#include "core/io/file_limits.h"
#include "core/io/readers.h"
#include "core/io/scene_keys.h"
#include "core/scene/number_text.h"

#include <nlohmann/json.hpp>

#include <clocale>
#include <set>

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
    PlainLocale() : m_previous(uselocale(newlocale(LC_ALL_MASK, "C", nullptr))) {}
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { freelocale(uselocale(m_previous)); }

private:
    locale_t m_previous;
};

std::string expectedType(const SceneKey& key) {
    if (const auto* section = std::get_if<Section>(&key.target)) {
        return *section == Section::Balls ? "a list in [ ]" : "an object in { }";
    }
    constexpr std::array<const char*, 3> names{"a number", "true or false", "text in quotes"};
    return names[key.target.index()];
}

/// The parser's own words, without its codes and its copy of the text.
std::string explainSyntax(std::string message, std::string_view token) {
    if (message.find("number overflow") != std::string::npos) {
        return "the number is too large";
    }
    if (message.find("invalid literal") != std::string::npos && !token.empty() &&
        (token.back() & 0x80) != 0) {
        return "a special character, such as a curly quote or a no-break space, stands outside the quotes";
    }
    if (message.find("invalid literal") != std::string::npos ||
        message.find("after '-'") != std::string::npos) {
        return "expected a finite number such as 0.5, text in straight double quotes, true or false; JSON "
               "has "
               "no NaN, Infinity or comments";
    }
    message.resize(std::min(message.find("; last read"), message.size()));
    const std::size_t dash = message.find(" - ");
    return dash == std::string::npos ? message : message.substr(dash + 3);
}

/// Takes the parser's events, so that no tree of the whole file is ever built.
class SceneHandler final : public Json::json_sax_t {
public:
    SceneHandler(TextInput& input, SceneDraft& draft)
        : m_input(input), m_draft(draft), m_keys(draft.settings(), m_pending) {}

    bool null() override { return mismatch("null"); }
    bool boolean(bool value) override { return store(value) || mismatch(value ? "true" : "false"); }
    // Only a number with a minus sign comes here, so 0 was "-0".
    bool number_integer(number_integer_t value) override {
        return number(value == 0 ? -0.0 : static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override { return number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return number(value); }
    bool string(string_t& value) override { return store(value) || mismatch("the text " + inQuotes(value)); }
    bool binary(binary_t&) override { return mismatch("binary data"); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        m_input.startValue();
        if (m_skippedDepth > 0) {
            return true;
        }
        Level& level = m_levels.back();
        const auto keys = m_keys.of(level.section);
        const auto found = std::ranges::find(keys, std::string_view(name), &SceneKey::name);
        m_line = m_input.line();
        m_key = found == keys.end() ? nullptr : &*found;
        if (m_key == nullptr) {
            noteUnknown(name);
            return true;
        }
        const unsigned bit = 1U << (found - keys.begin());
        if ((level.seenKeys & bit) != 0) {
            refuse("the key " + pathOf(name) + " appears twice");
        }
        level.seenKeys |= bit;
        return true;
    }

    bool parse_error(std::size_t, const std::string& token, const Json::exception& error) override {
        m_line = m_input.line();
        const std::string message = error.what();
        if (m_input.peek() == TextInput::end && !m_levels.empty() &&
            (message.find("end of input") != std::string::npos ||
             message.find("last read") != std::string::npos)) {
            throw errorHere("the file is cut short: it ends in the middle of the scene");
        }
        const std::string where =
            m_key != nullptr && !m_levels.empty() ? " after " + pathOf(m_key->name) : "";
        throw errorHere("not valid JSON" + where + ": " + explainSyntax(message, token));
    }

private:
    struct Level {
        Section section = Section::Root;
        std::string_view name;
        std::size_t line = 0;
        unsigned seenKeys = 0; ///< A bit for each of the section's keys.
        std::string unknownKey;
    };

    bool inSection(Section section) const { return !m_levels.empty() && m_levels.back().section == section; }

    FileError errorHere(std::string_view cause) const {
        const BallId id = m_pending.ball.id != 0 ? m_pending.ball.id : m_draft.balls().size() + 1;
        return {m_input.name(),
                linePlace(m_line) + (inSection(Section::Ball) ? ", ball " + std::to_string(id) : ""), cause};
    }

    std::string pathOf(std::string_view key) const {
        const std::string_view parent = m_levels.back().name;
        return inQuotes(std::string(parent) + (parent.empty() ? "" : ".") + std::string(key));
    }

    /// A newer version may shape things in another way, and may state its version last. So a fault waits
    /// until the version is known.
    void refuse(std::string_view cause) {
        if (!m_fault) {
            m_fault = errorHere(cause);
        }
        if (m_pending.version != 0 || m_levels.empty()) {
            throw FileError(*m_fault);
        }
    }

    void noteUnknown(const std::string& name) {
        constexpr std::size_t mostRemembered = 100;
        m_levels.back().unknownKey = name;
        const bool isSchemaLink = name == "$schema" && inSection(Section::Root);
        if (!isSchemaLink && m_unknownKeys.size() < mostRemembered &&
            m_unknownKeys.insert(pathOf(name)).second) {
            m_input.warn(m_line, "the unknown key " + pathOf(name) + " is ignored");
        }
    }

    bool number(double value) { return store(value) || mismatch("the number " + exactNumberText(value)); }

    /// False if the value has no place here.
    template <typename Value>
    bool store(const Value& value) {
        m_input.startValue();
        if (m_skippedDepth > 0) {
            return true;
        }
        Value* const* target = m_key != nullptr ? std::get_if<Value*>(&m_key->target) : nullptr;
        if (target == nullptr) {
            return false;
        }
        **target = value;
        check(*target);
        return true;
    }

    void check(const void* stored) {
        if (stored == &m_pending.id) {
            m_pending.ball.id = asBallId(m_pending.id).value_or(0);
            if (m_pending.ball.id == 0) {
                refuse(std::string(idRule) + ", not " + exactNumberText(m_pending.id));
            }
        } else if (stored == &m_pending.mass) {
            m_pending.ball.mass = m_pending.mass;
        } else if (stored == &m_pending.color) {
            const auto color = parseColor(m_pending.color);
            m_pending.ball.color = color.value_or(Color{});
            if (!color) {
                refuse(std::string(colorRule) + ", not " + inQuotes(m_pending.color));
            }
        } else if (stored == &m_pending.format && m_pending.format != sceneFormatName) {
            throw errorHere("this is no Carom scene: its format is " + inQuotes(m_pending.format) + ", not " +
                            inQuotes(sceneFormatName));
        } else if (stored == &m_pending.version) {
            checkVersion();
        }
    }

    void checkVersion() const {
        if (!asBallId(m_pending.version)) {
            throw errorHere("the version must be a whole number from 1, not " +
                            exactNumberText(m_pending.version));
        }
        if (m_pending.version > sceneFormatVersion) {
            throw errorHere("the file has version " + exactNumberText(m_pending.version) +
                            ", from a newer Carom; this one reads up to version " +
                            std::to_string(sceneFormatVersion));
        }
        if (m_fault) {
            throw FileError(*m_fault);
        }
    }

    /// A value of the wrong type is a fault, unless it belongs to an unknown key.
    bool mismatch(const std::string& found) {
        m_input.startValue();
        if (m_skippedDepth > 0) {
            return true;
        }
        if (m_levels.empty() || inSection(Section::Balls)) {
            m_line = m_input.line();
            refuse((m_levels.empty() ? "a scene" : "each ball") +
                   (" must be an object in { }, not " + found));
        } else if (m_key != nullptr) {
            refuse(pathOf(m_key->name) + " must be " + expectedType(*m_key) + ", not " + found);
        }
        return true;
    }

    std::optional<Section> expectedSection() const {
        if (m_levels.empty() || inSection(Section::Balls)) {
            return m_levels.empty() ? Section::Root : Section::Ball;
        }
        const Section* section = m_key != nullptr ? std::get_if<Section>(&m_key->target) : nullptr;
        return section != nullptr ? std::optional(*section) : std::nullopt;
    }

    bool open(bool isArray) {
        m_input.startValue();
        if (m_levels.size() + m_skippedDepth == limits::maxJsonDepth) {
            m_input.fail(m_input.line(), "the nesting is deeper than the limit of 32 levels");
        }
        const auto section = m_skippedDepth == 0 ? expectedSection() : std::nullopt;
        if (!section || isArray != (section == Section::Balls)) {
            mismatch(isArray ? "a list" : "an object");
            ++m_skippedDepth;
            return true;
        }
        m_levels.push_back({*section, m_key != nullptr ? m_key->name : "", m_input.line()});
        m_key = nullptr;
        if (section == Section::Ball) {
            m_pending.ball = {};
            m_pending.color.clear();
        }
        return true;
    }

    bool close() {
        if (m_skippedDepth > 0) {
            --m_skippedDepth;
            return true;
        }
        const Level& level = m_levels.back();
        m_line = level.line;
        const auto keys = m_keys.of(level.section);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (keys[i].isRequired && (level.seenKeys >> i & 1U) == 0) {
                const std::string hint = "; there is an unknown key " + inQuotes(level.unknownKey);
                refuse("the key " + pathOf(keys[i].name) + " is missing" +
                       (level.unknownKey.empty() ? "" : hint));
            }
        }
        if (level.section == Section::Ball) {
            m_draft.add(std::exchange(m_pending.ball, {}), !m_pending.color.empty(), level.line);
        } else if (level.section == Section::Root && m_fault) {
            throw FileError(*m_fault);
        }
        m_levels.pop_back();
        m_key = nullptr;
        return true;
    }

    TextInput& m_input;
    SceneDraft& m_draft;
    PendingValues m_pending;
    SceneKeys m_keys;
    std::vector<Level> m_levels;
    std::size_t m_skippedDepth = 0;  ///< Open objects and arrays inside a value that is not read.
    const SceneKey* m_key = nullptr; ///< Of the value that comes next; null if unknown.
    std::size_t m_line = 1;          ///< Of that key.
    std::optional<FileError> m_fault;
    std::set<std::string> m_unknownKeys;
};

} // namespace

void readSceneJson(TextInput& input, SceneDraft& draft) {
    const PlainLocale plainLocale;
    SceneHandler handler(input, draft);
    Json::sax_parse(InputIterator{&input}, InputIterator{}, &handler);
    if (input.peek() != TextInput::end) { // The parser takes a zero byte for the end.
        input.fail(input.line(), "there is more after the end of the scene");
    }
}

} // namespace carom
