#include "core/piecewise/motion/expansion.h"

#include "core/piecewise/tolerances.h"

namespace carom::piecewise {
namespace {

using PadMode = Loads::Pad::Mode;

template <typename Coefficient>
Polynomial polynomialOf(int degree, Coefficient coefficient) {
    Polynomial polynomial{.degree = degree};
    for (int k = 0; k <= degree; ++k) {
        polynomial[k] = coefficient(k);
    }
    return polynomial;
}

} // namespace

Expansion::Expansion(const Mechanism& mechanism, const ActiveSet& set, double still)
    : mechanism_(mechanism), set_(set), loads_(set.loads), still_(still), motion_(mechanism, set.loads),
      slips_(set.loads.pads.size()) {
    const bool isParabola = std::ranges::none_of(loads_.actions, &Loads::Action::turns) &&
                            loads_.pads.empty() &&
                            std::ranges::none_of(mechanism.bodies, &Mechanism::Body::tumbles);
    for (int power = 0; power < (isParabola ? 1 : order); ++power) {
        expand(power);
    }
    mechanism.books.work -=
        static_cast<std::int64_t>(isParabola ? 2 : 4 * (loads_.rows.size() + mechanism.points.size()));
    fits_ = isWithinBounds();
}

void Expansion::addKnownForces(int power) {
    for (const Loads::Spring& spring : loads_.springs) {
        const Model::Tie& tie = mechanism_.model.ties[spring.tie];
        const double squeeze = (power == 0 ? tie.length : 0) - motion_.separationOf(spring.row).length[power];
        motion_.forces[spring.row][power] = spring.acts ? tie.stiffness * squeeze : 0;
    }
    for (std::size_t place = 0; place < loads_.pads.size(); ++place) {
        if (const Loads::Pad& pad = loads_.pads[place]; pad.mode == PadMode::Sliding) {
            slips_[place].extend(power,
                                 {motion_.speedOf(pad.row, power), motion_.speedOf(pad.row + 1, power)});
            motion_.forces[pad.row][power] = -pad.limit * slips_[place].direction[power].x;
            motion_.forces[pad.row + 1][power] = -pad.limit * slips_[place].direction[power].y;
        }
    }
}

void Expansion::expand(int power) {
    const std::vector<Row>& rows = loads_.rows;
    const PerFreedom& inverse = mechanism_.inverseMasses;
    std::vector<Series>& forces = motion_.forces;
    PerFreedom acceleration(inverse.size());
    if (power == 0) {
        for (std::size_t at = freedoms; at < inverse.size(); at += freedoms) {
            acceleration[at] = mechanism_.model.gravity.x;
            acceleration[at + 1] = mechanism_.model.gravity.y;
        }
        for (std::uint32_t row = 0; row < rows.size(); ++row) {
            forces[row][0] += rows[row].amount;
            if (rows[row].sliding != noRow) {
                forces[rows[row].sliding][0] = rows[row].slidingShare * rows[row].amount;
            }
        }
    }
    addKnownForces(power);
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        for (int j = 0; j <= (loads_.actions[row].turns ? power : 0); ++j) {
            if (const double force = forces[row][power - j]; force != 0) {
                const Motion::Slopes slopes = motion_.slopesOf(row, j);
                for (std::size_t k = 0; k < slopes.size(); ++k) {
                    acceleration[rows[row].freedom[k]] += inverse[rows[row].freedom[k]] * slopes[k] * force;
                }
            }
        }
    }
    const auto excessOf = [&](std::uint32_t row) {
        return rows[row].along(acceleration) + (power + 1) * motion_.speedOf(row, power + 1, 1) +
               (power == 0 ? set_.biases[row] : 0);
    };
    std::vector<double> wanted;
    wanted.reserve(set_.unknowns.size());
    for (const std::uint32_t row : set_.unknowns) {
        wanted.push_back(-excessOf(row));
    }
    const std::vector<double> amounts = set_.solver->solve(wanted);
    for (std::size_t k = 0; k < amounts.size(); ++k) {
        const Row& row = rows[set_.unknowns[k]];
        addResponse(rows, row, amounts[k], inverse, acceleration);
        const double force = forces[set_.unknowns[k]][power] += amounts[k];
        if (row.sliding != noRow) {
            forces[row.sliding][power] = row.slidingShare * force;
        }
    }
    for (std::size_t k = 0; set_.solver->isSingular() && k < amounts.size(); ++k) {
        misfit_[power + 1] = std::max(misfit_[power + 1], std::abs(excessOf(set_.unknowns[k])) / (power + 1));
    }
    for (double& value : acceleration) {
        value /= power + 1;
    }
    motion_.extend(std::move(acceleration));
}

bool Expansion::isWithinBounds() const {
    const Scale& scale = mechanism_.scale;
    const double past = tolerances::misfit * set_.force;
    const std::vector<Series>& forces = motion_.forces;
    const auto contactFits = [&](const Loads::Contact& contact) {
        const double parting = motion_.speedOf(contact.row, 0);
        const bool holds = loads_.rows[contact.row].isUnknown;
        const double force = forces[contact.row][0];
        const double drag = contact.frictionRow != noRow ? std::abs(forces[contact.frictionRow][0]) : 0;
        return parting >= -10 * still_ && (!holds || parting <= 10 * still_) &&
               (contact.gap.type == Gap::Type::Rod ||
                (force >= -past && drag <= contact.gap.friction * std::abs(force) + past));
    };
    const auto padFits = [&](const Loads::Pad& pad) {
        return pad.mode != PadMode::Stuck ||
               length({forces[pad.row][0], forces[pad.row + 1][0]}) <= pad.limit + past;
    };
    const auto isBounded = [](double value) {
        return std::abs(value) < 1e140;
    }; // Its square must be finite too.
    return misfit_[1] <= tolerances::misfit * scale.speed / scale.time &&
           std::ranges::all_of(loads_.contacts, contactFits) && std::ranges::all_of(loads_.pads, padFits) &&
           std::ranges::all_of(motion_.velocities.back(), isBounded);
}

/// The last three terms must be under rounding, and redundant rows must go on agreeing.
double Expansion::trustedSpan(double longest) const {
    if (motion_.degree() < order) {
        return longest;
    }
    const Scale& scale = mechanism_.scale;
    Series tail{};
    for (int k = order - 2; k <= order; ++k) {
        tail[k] = mechanism_.speedOf(motion_.velocities[k]) / scale.speed;
        for (const Path& path : motion_.paths) {
            tail[k] = std::max(tail[k], roughSpeed(path[k]) / scale.length);
        }
        for (const Series& force : motion_.forces) {
            tail[k] = std::max(tail[k], 1e-6 * std::abs(force[k]) / set_.force);
        }
    }
    double span = longest;
    while (!(valueAt(tail, order, span) < tolerances::tail && valueAt(misfit_, order, span) < still_ / 10) &&
           span > 1e-30 * longest) {
        span *= 0.875;
    }
    return span;
}

double Expansion::firstContactEvent(double span) const {
    const int degree = motion_.degree();
    const double hair = tolerances::forceHair * set_.force;
    for (const Loads::Contact& contact : loads_.contacts) {
        if (!loads_.rows[contact.row].isUnknown || contact.gap.type == Gap::Type::Rod) {
            continue;
        }
        const Series& force = motion_.forces[contact.row];
        span =
            std::min(span, firstPassing(polynomialOf(degree, [&](int k) { return force[k]; }), span, hair));
        if (contact.sliding != 0) {
            const Polynomial slip = polynomialOf(
                degree, [&](int k) { return contact.sliding * motion_.speedOf(contact.frictionRow, k); });
            span = std::min(span, firstCrossing(slip, span, tolerances::slipHair * mechanism_.scale.speed));
        } else if (contact.frictionRow != noRow) {
            for (const double sign : {1, -1}) {
                const auto spare = [&](int k) {
                    return contact.gap.friction * force[k] + sign * motion_.forces[contact.frictionRow][k];
                };
                span = std::min(span, firstPassing(polynomialOf(degree, spare), span, hair));
            }
        }
    }
    return span;
}

double Expansion::firstSpringEvent(double span) const {
    const double size = mechanism_.scale.length;
    for (const Loads::Spring& spring : loads_.springs) {
        const Model::Tie& tie = mechanism_.model.ties[spring.tie];
        const Polar& separation = motion_.separationOf(spring.row);
        if (spring.acts) {
            // Where its ends pass through each other, its direction jumps.
            const Polynomial ahead = polynomialOf(
                order, [&](int k) { return dot(separation.vector[k], separation.direction[0]); });
            span = std::min(span, firstPassing(ahead, span, tolerances::touch * size));
        }
        if (tie.kind == LinkKind::Bumper) {
            Gap gap{{.sign = spring.acts ? -1.0 : 1.0}};
            gap.reach = tie.length;
            gap.measure(separation.vector[0]);
            // It must have passed its length for sure, or the next piece would take it as it was.
            gap.width += tolerances::gapHair * size;
            span = std::min(span,
                            closingTime(gap, separation.vector, order + 1, span, tolerances::gapHair * size));
        }
    }
    return span;
}

double Expansion::firstPadEvent(const Loads::Pad& pad, double span) const {
    const double freeze = tolerances::freeze * mechanism_.scale.time;
    const double hair = tolerances::slipHair * mechanism_.scale.speed;
    const auto slipAlong = [&](Vec2 way) {
        return polynomialOf(order, [&](int k) {
            return dot({motion_.speedOf(pad.row, k), motion_.speedOf(pad.row + 1, k)}, way);
        });
    };
    if (pad.mode == PadMode::Stuck) {
        const Series& x = motion_.forces[pad.row];
        const Series& y = motion_.forces[pad.row + 1];
        const Polynomial spare = polynomialOf(order, [&](int k) {
            return ((k == 0 ? pad.limit * pad.limit : 0) - productAt(x, x, k) - productAt(y, y, k)) /
                   (2 * pad.limit);
        });
        const bool isStopping = set_.biases[pad.row] != 0 || set_.biases[pad.row + 1] != 0;
        return std::min(firstPassing(spare, span, tolerances::forceHair * set_.force),
                        isStopping ? freeze : never);
    }
    if (pad.mode == PadMode::Sliding) {
        // Along its first direction the slip has a simple root, where its square has a double one.
        return firstRoot(slipAlong(pad.way), span);
    }
    if (pad.mode == PadMode::Off) {
        return never;
    }
    // A frozen direction is right for as long as the slip keeps to it.
    const Polynomial ahead = slipAlong(pad.way);
    double right = ahead.coefficients[0] < -still_ ? 0 : firstCrossing(ahead, span, hair);
    for (const double side : {1, -1}) {
        const Polynomial aside = slipAlong(side * perpendicular(pad.way));
        right =
            std::min(right, std::abs(aside.coefficients[0]) > still_ ? 0 : firstPassing(aside, span, hair));
    }
    return std::max(right, freeze);
}

void Expansion::addLedger(Piece& piece) const {
    for (std::uint32_t row = 0; row < loads_.rows.size(); ++row) {
        const Series& force = motion_.forces[row];
        const Row::Source source = loads_.rows[row].source;
        Series speed{};
        for (int k = 0; k <= piece.degree; ++k) {
            if (loads_.actions[row].dissipates) {
                speed[k] = motion_.speedOf(row, k);
                piece.lossRate[k] -= productAt(speed, force, k);
            }
            // The velocities have taken in one power fewer of the forces than they have themselves.
            for (int j = 0;
                 source != Row::Source::None && k < piece.degree && j <= (loads_.actions[row].turns ? k : 0);
                 ++j) {
                const Motion::Slopes slopes = motion_.slopesOf(row, j);
                (source == Row::Source::Fixed ? piece.fixedForce : piece.outsideForce)[k] +=
                    force[k - j] * Vec2{slopes[0], slopes[1]};
            }
        }
    }
}

Piece Expansion::piece(double longest, std::vector<std::uint32_t>& slowPads) const {
    const Scale& scale = mechanism_.scale;
    Piece piece = Piece::of(mechanism_, loads_, motion_);
    piece.hair = tolerances::gapHair * scale.length;
    addLedger(piece);

    const double trusted = trustedSpan(longest);
    double span = firstSpringEvent(firstContactEvent(trusted));
    for (const Loads::Pad& pad : loads_.pads) {
        span = std::min(span, firstPadEvent(pad, span));
    }
    std::vector<Gap> held;
    for (const Loads::Contact& contact : loads_.contacts) {
        if (loads_.rows[contact.row].isUnknown) {
            held.push_back(contact.gap);
        }
    }
    span = firstGapEvent(mechanism_, piece, held, span);
    piece.end = piece.start.after(span);
    piece.condition.lastSpan = span;

    const double soon = 4 * tolerances::freeze * scale.time;
    for (std::uint32_t place = 0; span == trusted && span < soon && place < loads_.pads.size(); ++place) {
        const Loads::Pad& pad = loads_.pads[place];
        const Row& row = loads_.rows[pad.row];
        if (pad.mode == PadMode::Sliding &&
            slips_[place].length[0] < soon * pad.limit * couplingOf(row, row, mechanism_.inverseMasses)) {
            slowPads.push_back(place);
        }
    }
    return piece;
}

double firstGapEvent(const Mechanism& mechanism, const Piece& piece, std::span<const Gap> held, double span) {
    std::vector<double> travel{0};
    for (std::size_t place = 0; place < piece.balls.size(); ++place) {
        travel.push_back(piece.travelOf(place, span));
    }
    static const Piece::Course fixed;
    const NearGaps near = gapsNear(mechanism, tolerances::touch * mechanism.scale.length, travel);
    for (const Gap& gap : near.gaps) {
        if (std::ranges::count(held, gap.key, &Gap::key) == 0 && !isShielded(gap, held)) {
            const Piece::Course& a = piece.courses[gap.a - 1];
            const Piece::Course& b = gap.b != 0 ? piece.courses[gap.b - 1] : fixed;
            Path separation;
            std::ranges::transform(a.path, b.path, separation.begin(), std::minus());
            separation[0] = mechanism.separationOf(gap);
            span =
                std::min(span, closingTime(gap, separation, std::max(a.degree, b.degree), span, piece.hair));
        }
    }
    for (const Threshold& threshold : near.thresholds) {
        const Piece::Course& course = piece.courses[threshold.point - 1];
        const auto side = [&](int k) {
            return dot(threshold.normal, course.path[k] - (k == 0 ? threshold.origin : Vec2{}));
        };
        span = std::min(span, firstPassing(polynomialOf(course.degree, side), span, piece.hair));
    }
    mechanism.books.work -= static_cast<std::int64_t>(near.gaps.size() / 2);
    return span;
}

} // namespace carom::piecewise
