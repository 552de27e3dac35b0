#pragma once

#include "core/event_driven/search/neighbour_scan.h"

#include <memory>

namespace carom::exact {

/// Keeps track of which contact comes next. It reads the World that it was made for and never changes it.
class ContactSearch {
public:
    enum class Status : std::uint8_t {
        Found,  ///< The next contact, whose time is `never` if there is none.
        Later,  ///< There is none up to `until`.
        Paused, ///< Nothing yet. Call again.
        Idle,   ///< Balls have flown far with no contact, so a HorizonSearch would be quicker.
    };

    virtual ~ContactSearch() = default;

    /// Gets ready; false if the work ran out first. Nothing below may be called until this gives true.
    virtual bool prepare(Work& work) = 0;

    /// After Status::Found, both partners must be rescheduled before the next call.
    virtual Status next(double until, Work& work, Contact& contact) = 0;

    /// Takes note that the records of both partners have just changed. True if one of them may also touch
    /// something else.
    virtual bool reschedule(BallIndex ball, Partner partner, Work& work) = 0;

    /// The same for any number of balls, when it does not matter what they touch.
    virtual void rescheduleAll(std::span<const BallIndex> balls, Work& work) = 0;

    /// Includes every ball that touches this one, perhaps twice. Lasts until the next call of any kind.
    virtual std::span<const BallIndex> near(BallIndex ball) = 0;

    /// No contact comes before this time.
    virtual double clock() const = 0;

    virtual std::size_t memoryBytes() const = 0;
};

/// For a handful of balls.
std::unique_ptr<ContactSearch> makeAllPairsSearch(const World& world, Scanner scanner);

/// For any number. No contact may come before `start`.
std::unique_ptr<ContactSearch> makeGridSearch(const World& world, Scanner scanner, double start);

} // namespace carom::exact
