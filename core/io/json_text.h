#pragma once

#include <string>
#include <string_view>

namespace carom {

/// Builds JSON objects on one line, at the end of a string that outlives it.
class JsonLine {
public:
    /// Opens an object.
    explicit JsonLine(std::string& text) : m_text(text) { m_text += '{'; }

    /// JSON has no NaN or infinity; they become null.
    JsonLine& number(std::string_view key, double value);
    JsonLine& text(std::string_view key, std::string_view value);
    JsonLine& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
    /// Never in exponent form.
    JsonLine& count(std::string_view key, unsigned long long value) {
        return raw(key, std::to_string(value));
    }
    JsonLine& raw(std::string_view key, std::string_view json);
    void close() { m_text += '}'; }

private:
    std::string& m_text;
    bool m_isEmpty = true;
};

/// UTF-8 text in quotes, with JSON's escapes.
std::string jsonString(std::string_view text);

std::string jsonNumber(double value);

} // namespace carom
