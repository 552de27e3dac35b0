#include "core/physics/contact_solver.h"

#include <algorithm>
#include <limits>

namespace carom {

void ContactSolver::clear() {
    nodes_.assign(1, {});
    rows_.clear();
    isRough_ = false;
}

std::uint32_t ContactSolver::addBody(double inverseMass, double inverseRimMass) {
    nodes_.push_back({.inverseMass = inverseMass, .inverseRimMass = inverseRimMass});
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void ContactSolver::add(const Row& row) {
    rows_.push_back(row);
    nodes_[row.a].contacts += 1;
    nodes_[row.b].contacts += 1;
    isRough_ = isRough_ || row.friction > 0;
}

template <ContactSolver::Unknowns unknowns, typename Impulses>
void ContactSolver::spread(const std::vector<Impulses>& impulses) {
    for (Node& node : nodes_) {
        node.change = {};
        node.rimChange = 0;
    }
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        Node& a = nodes_[rows_[k].a];
        Node& b = nodes_[rows_[k].b];
        Vec2 push = unknowns == Unknowns::Drags ? Vec2{} : impulses[k].impulse * rows_[k].normal;
        if constexpr (unknowns != Unknowns::Impulses) {
            push += impulses[k].drag * perpendicular(rows_[k].normal);
            a.rimChange -= a.inverseRimMass * impulses[k].drag;
            b.rimChange -= b.inverseRimMass * impulses[k].drag;
        }
        a.change -= a.inverseMass * push;
        b.change += b.inverseMass * push;
    }
}

template <ContactSolver::Unknowns unknowns>
std::size_t ContactSolver::sweep(double tolerance, std::size_t mostSweeps) {
    guesses_.clear();
    for (const Row& row : rows_) {
        const Node& a = nodes_[row.a];
        const Node& b = nodes_[row.b];
        guesses_.push_back({row.impulse, row.drag, responseAt(row),
                            responseAt(row) + a.contacts * a.inverseRimMass + b.contacts * b.inverseRimMass});
    }
    mostSweeps = mostSweeps > 0 ? mostSweeps : std::max<std::size_t>(50, 20'000 / (rows_.size() + 1));

    std::size_t sweeps = 0;
    double run = 0; // Sweeps since the last that went uphill.
    for (double worst = 2 * tolerance + 1; worst > tolerance && sweeps < mostSweeps; ++sweeps) {
        spread<unknowns>(guesses_);
        const double lead = run / (run + 3);
        double uphill = 0;
        worst = 0;
        const auto take = [&](double value, double response, double& guess, double& answer) {
            const double error = (guess - value) * response;
            worst = std::max(worst, std::abs(error));
            uphill += error * (value - answer);
            guess = value + lead * (value - answer);
            answer = value;
        };
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            Row& row = rows_[k];
            Guess& guess = guesses_[k];
            if constexpr (unknowns != Unknowns::Drags) {
                take(std::max(0.0, guess.impulse + (row.approach + approachChangeAt(row)) / guess.response),
                     guess.response, guess.impulse, row.impulse);
            }
            if constexpr (unknowns != Unknowns::Impulses) {
                const double limit = row.friction * row.impulse;
                take(std::clamp(guess.drag + (row.slip + slipChangeAt(row)) / guess.slipResponse, -limit,
                                limit),
                     guess.slipResponse, guess.drag, row.drag);
            }
        }
        run = uphill > 0 ? 0 : run + 1;
        for (std::size_t k = 0; run == 0 && k < rows_.size(); ++k) {
            guesses_[k].impulse = rows_[k].impulse;
            guesses_[k].drag = rows_[k].drag;
        }
    }
    spread<unknowns>(rows_);
    return sweeps;
}

std::size_t ContactSolver::solve(double tolerance, std::size_t mostSweeps) {
    return isRough_ ? sweep<Unknowns::Both>(tolerance, mostSweeps)
                    : sweep<Unknowns::Impulses>(tolerance, mostSweeps);
}

std::size_t ContactSolver::solveDrags(double tolerance) {
    return sweep<Unknowns::Drags>(tolerance, 0);
}

/// Gives the sum of the squares of the speeds that it put right.
template <bool rough>
double ContactSolver::sweepInTurn(double memory) {
    double error = 0;
    // Rows that follow each other share a body, so each would wait for the last. Three far apart do not.
    const std::size_t third = (rows_.size() + 2) / 3;
    for (std::size_t first = 0; first < third; ++first) {
        for (std::size_t k = first; k < rows_.size(); k += third) {
            Row& row = rows_[k];
            Node& a = nodes_[row.a];
            Node& b = nodes_[row.b];
            const auto take = [&](Course& course, double& value, double speed, double least, double most) {
                const double start = value + memory * course.drift;
                course.drift = memory * course.drift + course.step;
                value = std::min(std::max(start + speed * course.inverseResponse, least), most);
                course.step = value - start;
                error += course.step * course.step;
                return course.step;
            };
            const Vec2 closing = a.change - b.change;
            Vec2 push =
                row.normal * take(courses_[k][0], row.impulse, row.approach + dot(closing, row.normal), 0,
                                  std::numeric_limits<double>::infinity());
            if constexpr (rough) {
                const double limit = row.friction * row.impulse;
                const double slip = row.slip + a.rimChange + b.rimChange + cross(row.normal, closing);
                const double drag = take(courses_[k][1], row.drag, slip, -limit, limit);
                push += drag * perpendicular(row.normal);
                a.rimChange -= a.inverseRimMass * drag;
                b.rimChange -= b.inverseRimMass * drag;
            }
            a.change -= a.inverseMass * push;
            b.change += b.inverseMass * push;
        }
    }
    return error;
}

std::size_t ContactSolver::solveInTurn(double tolerance, std::size_t mostSweeps) {
    courses_.clear();
    double response = 0;
    for (const Row& row : rows_) {
        const Node& a = nodes_[row.a];
        const Node& b = nodes_[row.b];
        const double straight = a.inverseMass + b.inverseMass;
        response = std::max(response, straight);
        courses_.push_back({{{1 / straight}, {1 / (straight + a.inverseRimMass + b.inverseRimMass)}}});
    }
    spread<Unknowns::Both>(rows_);
    nodeCourses_.assign(nodes_.size(), {});
    double memory = 0;
    double last = 0;
    for (std::size_t sweeps = 1;; ++sweeps) {
        for (std::size_t body = 0; body < nodes_.size(); ++body) {
            Node& node = nodes_[body];
            NodeCourse& course = nodeCourses_[body];
            const Vec2 step = node.change - course.start;
            const double rimStep = node.rimChange - course.rimStart;
            course.start = node.change += memory * course.drift;
            course.rimStart = node.rimChange += memory * course.rimDrift;
            course.drift = sweeps > 1 ? memory * course.drift + step : Vec2{};
            course.rimDrift = sweeps > 1 ? memory * course.rimDrift + rimStep : 0;
        }
        const double error = isRough_ ? sweepInTurn<true>(memory) : sweepInTurn<false>(memory);
        if (sweeps == mostSweeps || error * response * response <= tolerance * tolerance) {
            return sweeps;
        }
        memory = error < last ? error / last : 0;
        last = error;
    }
}

void ContactSolver::forbidGain(const std::vector<double>& spare) {
    double taken = 0;
    double given = 0;
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const Row& row = rows_[k];
        taken += row.impulse * (row.approach + spare[k]) + row.drag * row.slip;
        given -= (row.impulse * approachChangeAt(row) + row.drag * slipChangeAt(row)) / 2;
    }
    if (given > 0 && given > taken) {
        for (Row& row : rows_) {
            row.impulse *= std::max(0.0, taken / given);
            row.drag *= std::max(0.0, taken / given);
        }
        spread<Unknowns::Both>(rows_);
    }
}

std::size_t ContactSolver::memoryBytes() const {
    return nodes_.capacity() * sizeof(Node) + rows_.capacity() * sizeof(Row) +
           guesses_.capacity() * sizeof(Guess) + courses_.capacity() * 2 * sizeof(Course) +
           nodeCourses_.capacity() * sizeof(NodeCourse);
}

} // namespace carom
