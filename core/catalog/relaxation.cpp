#include "core/catalog/relaxation.h"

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

Vec2 keptInside(Vec2 centre, double radius, const Box& box) {
    const auto kept = [radius](double value, double side) {
        return 2 * radius >= side ? side / 2 : std::min(std::max(value, radius), side - radius);
    };
    return {kept(centre.x, box.width), kept(centre.y, box.height)};
}

Relaxation::Relaxation(std::span<const Disk> disks, const Box& box, std::function<bool()> keepGoing)
    : m_box(box), m_keepGoing(std::move(keepGoing)) {
    std::vector<double> reaches;
    reaches.reserve(disks.size());
    m_bodies.reserve(disks.size());
    for (const Disk& disk : disks) {
        m_bodies.push_back({.centre = disk.centre,
                            .radius = disk.radius,
                            .fixed = disk.fixed,
                            .anchor = disk.centre,
                            .previous = disk.centre});
        reaches.push_back(reachPerRadius * disk.radius);
    }
    m_grid = DiskGrid(reaches);
    for (BallIndex i = 0; i < m_bodies.size(); ++i) {
        m_grid.place(i, m_bodies[i].centre);
    }
    for (BallIndex a = 0; a < m_bodies.size(); ++a) {
        Body& body = m_bodies[a];
        if (!body.fixed && !m_grid.forEachNear(body.centre, body.radius, [&](BallIndex b) {
                return a == b || overlapOf({a, b}) <= 0;
            })) {
            body.stale = true;
            m_waking.push_back(a);
        }
    }
}

void Relaxation::moveTo(BallIndex disk, Vec2 centre) {
    Body& body = m_bodies[disk];
    body.centre = m_box.walls ? keptInside(centre, body.radius, m_box) : centre;
    body.moved = true;
    if (!body.awake && !body.stale) {
        body.stale = true;
        m_waking.push_back(disk);
    }
}

std::vector<BallIndex> Relaxation::stuckDisks() const {
    std::vector<BallIndex> stuck;
    for (const Contact& contact : m_contacts) {
        for (const BallIndex disk : {contact.a, contact.b}) {
            if (!m_bodies[disk].fixed && overlapOf(contact) > 0) {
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
    return !m_keepGoing || m_keepGoing();
}

void Relaxation::relist() {
    std::vector<BallIndex> stale = std::exchange(m_waking, {});
    for (const BallIndex disk : m_awake) {
        Body& body = m_bodies[disk];
        if (squaredLength(body.centre - body.anchor) > drift * drift * body.radius * body.radius) {
            body.stale = true;
            stale.push_back(disk);
        }
    }
    if (stale.empty()) {
        return;
    }
    for (const BallIndex disk : stale) {
        m_grid.place(disk, m_bodies[disk].centre);
    }
    for (const BallIndex disk : stale) {
        addContactsOf(disk);
    }
    for (const BallIndex disk : stale) {
        Body& body = m_bodies[disk];
        body.anchor = body.centre;
        body.stale = false;
        if (!std::exchange(body.awake, true)) {
            m_awake.push_back(disk);
        }
    }
    std::erase_if(m_contacts, [this](const Contact& contact) {
        const Body& a = m_bodies[contact.a];
        const Body& b = m_bodies[contact.b];
        return !areNear(a.anchor, b.anchor, a.radius + b.radius);
    });
}

/// Lists the pairs that the new anchors bring near and the old ones did not.
void Relaxation::addContactsOf(BallIndex disk) {
    const Body& a = m_bodies[disk];
    m_grid.forEachNear(a.centre, reachPerRadius * a.radius, [&](BallIndex other) {
        const Body& b = m_bodies[other];
        if (b.stale && other <= disk) {
            return;
        }
        const double radiusSum = a.radius + b.radius;
        if (areNear(a.centre, b.stale ? b.centre : b.anchor, radiusSum) &&
            !((a.awake || b.awake) && areNear(a.anchor, b.anchor, radiusSum))) {
            m_contacts.push_back({disk, other});
        }
    });
}

/// Negative for a gap. Disks that merely touch, and that nothing has moved, are left in peace.
double Relaxation::overlapOf(const Contact& contact) const {
    const Body& a = m_bodies[contact.a];
    const Body& b = m_bodies[contact.b];
    const double reach = a.radius + b.radius;
    const double depth = reach - length(b.centre - a.centre);
    return a.moved || b.moved || depth > limits::touching * reach ? depth / reach : -1;
}

double Relaxation::worstOverlap() {
    relist();
    double worst = 0;
    for (const Contact& contact : m_contacts) {
        worst = std::max(worst, overlapOf(contact));
    }
    return worst;
}

Vec2 Relaxation::normalOf(const Contact& contact) {
    const Vec2 offset = m_bodies[contact.b].centre - m_bodies[contact.a].centre;
    return squaredLength(offset) > 0 ? direction(offset) : m_random.unitVector();
}

void Relaxation::pushApart(const Contact& contact, Vec2 push) {
    Body& a = m_bodies[contact.a];
    Body& b = m_bodies[contact.b];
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
        for (Contact& contact : m_contacts) {
            const double overlap = overlapOf(contact);
            if (overlap <= tolerance / 4 && contact.push == Vec2{}) {
                continue;
            }
            const double reach = m_bodies[contact.a].radius + m_bodies[contact.b].radius;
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
    for (const Contact& contact : m_contacts) {
        const Body& a = m_bodies[contact.a];
        const Body& b = m_bodies[contact.b];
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
    for (const BallIndex disk : m_awake) {
        Body& body = m_bodies[disk];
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
    for (Body& body : m_bodies) {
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
