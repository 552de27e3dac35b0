#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace carom {

/// What a scene file says of an object under keys that Carom does not know, kept for the next save. With
/// none, it is one null pointer.
class UnknownKeys {
public:
    UnknownKeys() = default;
    UnknownKeys(const UnknownKeys& other)
        : members_(other.members_ ? std::make_unique<Members>(*other.members_) : nullptr) {}
    UnknownKeys(UnknownKeys&&) noexcept = default;
    UnknownKeys& operator=(const UnknownKeys& other) { return *this = UnknownKeys(other); }
    UnknownKeys& operator=(UnknownKeys&&) noexcept = default;

    /// Each is a member of a JSON object, such as `"author": "Ada"`.
    std::span<const std::string> members() const {
        return members_ ? std::span(*members_) : std::span<const std::string>();
    }

    /// It is saved as it is, so it must be valid JSON.
    void add(std::string member) {
        if (!members_) {
            members_ = std::make_unique<Members>();
        }
        members_->push_back(std::move(member));
    }

    friend bool operator==(const UnknownKeys& a, const UnknownKeys& b) {
        return std::ranges::equal(a.members(), b.members());
    }

private:
    using Members = std::vector<std::string>;

    std::unique_ptr<Members> members_;
};

} // namespace carom
