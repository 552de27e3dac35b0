#pragma once

#include "core/io/file_error.h"

#include <cstdint>
#include <memory>

class QFileDevice;

namespace carom {

/// A file that takes the place of the old one only once it is whole. Without `commit`, nothing is left
/// behind. "-" is standard output; that, a pipe and a device get the bytes as they come. Every call may
/// throw FileError.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    ~OutputFile();

    void write(std::string_view bytes);

    /// Hands everything to the system, so that a full disk shows before any of several files is committed.
    void flush();

    void commit();

    /// The path, or "standard output".
    const std::string& name() const { return name_; }
    /// Bytes written so far.
    std::uint64_t size() const { return size_; }

private:
    void writeThrough(std::string_view bytes);
    [[noreturn]] void fail(const std::string& cause) const;

    std::string name_;
    std::string target_;                ///< The file to replace, past any links. Empty for a stream.
    std::unique_ptr<QFileDevice> file_; ///< Null for the null device.
    std::string buffer_;
    std::uint64_t size_ = 0;
    std::uint64_t syncedSize_ = 0; ///< How much the disk has been asked to take.
};

/// Whether writing to one path would change the other, through any links, also where neither exists yet.
/// "-" stands for whatever standard output goes to.
bool isSameFile(const std::string& first, const std::string& second);

/// Whether two outputs would spoil each other. They may share the null device.
bool outputsClash(const std::string& first, const std::string& second);
inline constexpr std::string_view clashCause = "two outputs cannot go to one file";

} // namespace carom
