#pragma once

#include "core/scene/vec2.h"

#include <string>
#include <string_view>

namespace carom {

/// Builds JSON objects on one line, at the end of a string that outlives it.
class JsonLine {
public:
    /// Opens an object.
    explicit JsonLine(std::string& text) : text_(text) { text_ += '{'; }

    /// For a key that is the user's text, and so may need escapes.
    JsonLine& namedNumber(std::string_view name, double value);
    /// JSON has no NaN or infinity; they become null.
    JsonLine& number(std::string_view key, double value);
    JsonLine& text(std::string_view key, std::string_view value);
    JsonLine& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
    /// Never in exponent form.
    JsonLine& count(std::string_view key, unsigned long long value) {
        return raw(key, std::to_string(value));
    }
    JsonLine& raw(std::string_view key, std::string_view json);
    void close() { text_ += '}'; }

private:
    std::string& text_;
    bool isEmpty_ = true;
};

/// UTF-8 text in quotes, with JSON's escapes.
std::string jsonString(std::string_view text);

std::string jsonNumber(double value);

/// [x, y], with no negative zero.
std::string jsonPair(Vec2 value);

} // namespace carom
