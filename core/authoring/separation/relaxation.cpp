#include "core/authoring/separation/relaxation.h"

#include "core/scene/limits.h"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

constexpr double drift = 0.25;        ///< How far a disk may stray from its anchor, in radii.
constexpr double widestMargin = 4e-3; ///< The gap that `loosen` aims for, to finish in a finite time.
constexpr double reachPerRadius = 1 + drift + widestMargin;

bool areNear(Vec2 a, Vec2 b, double radiusSum) {
    const double reach = reachPerRadius * radiusSum;
    return squaredLength(a - b) < reach * reach;
}

} // namespace

Relaxation::Relaxation(std::span<const Disk> disks, const Box& box, std::function<bool()> keepGoing,
                       BarrierGuard barriers)
    : box_(box), keepGoing_(std::move(keepGoing)), barriers_(std::move(barriers)) {
    std::vector<double> reaches;
    reaches.reserve(disks.size());
    bodies_.reserve(disks.size());
    for (const Disk& disk : disks) {
        bodies_.push_back({.centre = disk.centre,
                           .radius = disk.radius,
                           .fixed = disk.fixed,
                           .anchor = disk.centre,
                           .previous = disk.centre});
        reaches.push_back(reachPerRadius * disk.radius);
    }
    grid_ = DiskGrid(reaches);
    for (BallIndex i = 0; i < bodies_.size(); ++i) {
        grid_.place(i, bodies_[i].centre);
    }
    for (BallIndex a = 0; a < bodies_.size(); ++a) {
        Body& body = bodies_[a];
        if (!body.fixed && !grid_.forEachNear(body.centre, body.radius, [&](BallIndex b) {
                return a == b || overlapOf({a, b}) <= 0;
            })) {
            body.stale = true;
            waking_.push_back(a);
        }
    }
}

void Relaxation::moveTo(BallIndex disk, Vec2 centre) {
    Body& body = bodies_[disk];
    centre = box_.walls ? keptInside(centre, body.radius, box_) : centre;
    body.centre = barriers_.slid(body.centre, centre, body.radius, box_);
    body.moved = true;
    if (!body.awake && !body.stale) {
        body.stale = true;
        waking_.push_back(disk);
    }
}

std::vector<BallIndex> Relaxation::stuckDisks() const {
    std::vector<BallIndex> stuck;
    for (const Contact& contact : contacts_) {
        for (const BallIndex disk : {contact.a, contact.b}) {
            if (!bodies_[disk].fixed && overlapOf(contact) > 0) {
                stuck.push_back(disk);
            }
        }
    }
    std::ranges::sort(stuck);
    stuck.erase(std::unique(stuck.begin(), stuck.end()), stuck.end());
    return stuck;
}

bool Relaxation::beginSweep() {
    relist();
    return !keepGoing_ || keepGoing_();
}

void Relaxation::relist() {
    std::vector<BallIndex> stale = std::exchange(waking_, {});
    for (const BallIndex disk : awake_) {
        Body& body = bodies_[disk];
        if (squaredLength(body.centre - body.anchor) > drift * drift * body.radius * body.radius) {
            body.stale = true;
            stale.push_back(disk);
        }
    }
    if (stale.empty()) {
        return;
    }
    for (const BallIndex disk : stale) {
        grid_.place(disk, bodies_[disk].centre);
    }
    for (const BallIndex disk : stale) {
        addContactsOf(disk);
    }
    for (const BallIndex disk : stale) {
        Body& body = bodies_[disk];
        body.anchor = body.centre;
        body.stale = false;
        if (!std::exchange(body.awake, true)) {
            awake_.push_back(disk);
        }
    }
    std::erase_if(contacts_, [this](const Contact& contact) {
        const Body& a = bodies_[contact.a];
        const Body& b = bodies_[contact.b];
        return !areNear(a.anchor, b.anchor, a.radius + b.radius);
    });
}

/// Lists the pairs that the new anchors bring near and the old ones did not.
void Relaxation::addContactsOf(BallIndex disk) {
    const Body& a = bodies_[disk];
    grid_.forEachNear(a.centre, reachPerRadius * a.radius, [&](BallIndex other) {
        const Body& b = bodies_[other];
        if (b.stale && other <= disk) {
            return;
        }
        const double radiusSum = a.radius + b.radius;
        if (areNear(a.centre, b.stale ? b.centre : b.anchor, radiusSum) &&
            !((a.awake || b.awake) && areNear(a.anchor, b.anchor, radiusSum))) {
            contacts_.push_back({disk, other});
        }
    });
}

/// Negative for a gap. Disks that merely touch, and that nothing has moved, are left in peace.
double Relaxation::overlapOf(const Contact& contact) const {
    const Body& a = bodies_[contact.a];
    const Body& b = bodies_[contact.b];
    const double reach = a.radius + b.radius;
    const double depth = reach - length(b.centre - a.centre);
    return a.moved || b.moved || depth > limits::touching * reach ? depth / reach : -1;
}

double Relaxation::worstOverlap() {
    relist();
    double worst = 0;
    for (const Contact& contact : contacts_) {
        worst = std::max(worst, overlapOf(contact));
    }
    return worst;
}

Vec2 Relaxation::normalOf(const Contact& contact) {
    const Vec2 offset = bodies_[contact.b].centre - bodies_[contact.a].centre;
    return squaredLength(offset) > 0 ? direction(offset) : random_.unitVector();
}

void Relaxation::pushApart(const Contact& contact, Vec2 push) {
    Body& a = bodies_[contact.a];
    Body& b = bodies_[contact.b];
    if (!a.fixed) {
        moveTo(contact.a, a.centre - (b.fixed ? 2 : 1) * push);
    }
    if (!b.fixed) {
        moveTo(contact.b, b.centre + (a.fixed ? 2 : 1) * push);
    }
    a.pressed = b.pressed = true;
}

bool Relaxation::settleGently(double tolerance, int sweeps) {
    for (int sweep = 0; sweep < sweeps && beginSweep(); ++sweep) {
        double largestChange = 0;
        for (Contact& contact : contacts_) {
            const double overlap = overlapOf(contact);
            if (overlap <= tolerance / 4 && contact.push == Vec2{}) {
                continue;
            }
            const double reach = bodies_[contact.a].radius + bodies_[contact.b].radius;
            const Vec2 normal = normalOf(contact);
            const double size = std::max(0.0, length(contact.push) + overlap * reach / 2);
            const Vec2 change = size * normal - contact.push;
            pushApart(contact, change);
            // A push that turns with its contact is unstable when long, so only a part stays open to
            // revision.
            contact.push = std::min(size, reach / 8) * normal;
            largestChange = std::max(largestChange, length(change) / reach);
        }
        if (largestChange <= tolerance / 4 && worstOverlap() <= tolerance) {
            return true;
        }
    }
    return worstOverlap() <= tolerance;
}

Relaxation::Progress Relaxation::sweepWithMargin(double margin) {
    Progress progress;
    for (const Contact& contact : contacts_) {
        const Body& a = bodies_[contact.a];
        const Body& b = bodies_[contact.b];
        const double reach = a.radius + b.radius;
        if (squaredLength(b.centre - a.centre) >= reach * reach) {
            continue;
        }
        if (const double overlap = overlapOf(contact); overlap > 0) {
            pushApart(contact, (overlap + margin) * reach / 2 * normalOf(contact));
            progress.worst = std::max(progress.worst, overlap);
            progress.squares += overlap * overlap;
        }
    }
    return progress;
}

void Relaxation::coast() {
    for (const BallIndex disk : awake_) {
        Body& body = bodies_[disk];
        const double kept = std::exchange(body.pressed, false) ? 0.97 : 0.8;
        Vec2 step = kept * (body.centre - body.previous);
        const double longest = drift * body.radius;
        if (squaredLength(step) > longest * longest) {
            step = longest * direction(step);
        }
        body.previous = body.centre;
        if (step != Vec2{}) {
            moveTo(disk, body.centre + step);
        }
    }
}

bool Relaxation::loosen(double tolerance, int patience) {
    for (Body& body : bodies_) {
        body.previous = body.centre;
    }
    double margin = std::min(widestMargin, worstOverlap());
    double record = std::numeric_limits<double>::max();
    for (int idle = 0; idle < patience && beginSweep(); ++idle) {
        const Progress progress = sweepWithMargin(margin);
        if (progress.worst <= std::max(tolerance, margin) && worstOverlap() <= tolerance) {
            return true;
        }
        if (progress.squares < 0.85 * record) {
            record = progress.squares;
            idle = 0;
        }
        if (idle % 16 == 15) {
            margin /= 2; // The margin itself may be what does not fit.
        }
        coast();
    }
    return false;
}

} // namespace carom
