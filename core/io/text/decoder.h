#pragma once

#include <QStringDecoder>

#include <string>

namespace carom {

/// Turns a file's bytes into text, a piece at a time. Bad bytes become U+FFFD.
class Decoder {
public:
    explicit Decoder(std::string encoding) : encoding_(std::move(encoding)), qt_(encoding_.c_str()) {}

    bool isValid() const;
    bool hasError() const { return qt_.hasError() || hasSystemError_; }

    QString decode(std::string_view bytes, bool isLast);

private:
    std::string encoding_;
    QStringDecoder qt_;
    std::string unfinished_; ///< For the system's decoder, which takes whole characters.
    bool hasSystemError_ = false;
};

} // namespace carom
