#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace carom {

/// Writes a key and its value again as one line of JSON, from the parser's events.
class UnknownMember {
public:
    bool isEmpty() const { return text_.empty(); }
    std::string take() { return std::exchange(text_, {}); }

    /// Each takes JSON text.
    void addKey(std::string_view quoted) { separate().append(quoted).append(": "); }
    void addValue(std::string_view json) { separate() += json; }
    void open(bool isArray) { separate() += isArray ? '[' : '{'; }
    void close(bool isArray) { text_ += isArray ? ']' : '}'; }

private:
    std::string& separate() {
        const bool isFirst =
            text_.empty() || text_.back() == '[' || text_.back() == '{' || text_.back() == ' ';
        return text_ += isFirst ? "" : ", ";
    }

    std::string text_;
};

} // namespace carom
