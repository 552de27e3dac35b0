#include "core/io/text/json_text.h"

#include "core/io/text/plain_text.h"

#include <cmath>
#include <utility>

namespace carom {

JsonLine& JsonLine::raw(std::string_view key, std::string_view json) {
    text_.append(std::exchange(isEmpty_, false) ? "\"" : ", \"").append(key).append("\": ").append(json);
    return *this;
}

JsonLine& JsonLine::namedNumber(std::string_view name, double value) {
    const std::string quoted = jsonString(name);
    return number(std::string_view(quoted).substr(1, quoted.size() - 2), value);
}

JsonLine& JsonLine::number(std::string_view key, double value) {
    return raw(key, jsonNumber(value));
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
    return raw(key, jsonString(value));
}

std::string jsonPair(Vec2 value) {
    return '[' + jsonNumber(value.x + 0.0) + ", " + jsonNumber(value.y + 0.0) + ']';
}

std::string jsonNumber(double value) {
    if (!std::isfinite(value)) {
        return "null";
    }
    std::string text;
    appendNumber(text, value);
    return text;
}

std::string jsonString(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string json = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            json.append(1, '\\').append(1, byte);
        } else if (byte == '\n') {
            json += "\\n";
        } else if (static_cast<unsigned char>(byte) < ' ') {
            json.append("\\u00").append(1, hexDigits[byte / 16]).append(1, hexDigits[byte % 16]);
        } else {
            json += byte;
        }
    }
    return json += '"';
}

} // namespace carom
