#include "tests/support/loop_log.h"

#include "core/authoring/random.h"
#include "core/base/number_text.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace carom::test {
namespace {

constexpr double loopSide = 6;

struct LoopBall {
    int id = 0;
    Vec2 p;
    Vec2 v;
    double r = 0;
    double density = 4;

    double mass() const { return density * r * r; }
};

double squareDistance(const LoopBall& a, const LoopBall& b) {
    return std::max(std::abs(b.p.x - a.p.x), std::abs(b.p.y - a.p.y));
}

LoopBall freeLoopBall(int id, const std::vector<LoopBall>& others, bool isFast, Random& random) {
    while (true) {
        const double r = random.uniform(0.2, 0.4) * (isFast ? 0.25 : 1);
        const Vec2 place{random.uniform(r, loopSide - r), random.uniform(r, loopSide - r)};
        const LoopBall ball{id, place, (isFast ? 12 : 1.5) * random.gaussianPair(), r};
        if (std::ranges::all_of(
                others, [&](const LoopBall& other) { return squareDistance(ball, other) > r + other.r; })) {
            return ball;
        }
    }
}

void moveLoopBall(LoopBall& ball, double dt, const LoopRecipe& recipe) {
    ball.v = (1 - recipe.drag * dt) * ball.v + Vec2{0, recipe.gravity * dt};
    ball.v = std::max(0.0, 1 - recipe.sliding * dt / (length(ball.v) + 1e-300)) * ball.v;
    ball.p += dt * ball.v;
    if (recipe.wraps) { // Once it is wholly out of sight.
        const double period = loopSide + 2 * ball.r;
        ball.p -=
            period * Vec2{std::floor((ball.p.x + ball.r) / period), std::floor((ball.p.y + ball.r) / period)};
        return;
    }
    for (const Vec2 up : {Vec2{0.6, 0.8}, Vec2{-0.6, 0.8}}) {
        if (const double depth = ball.r - dot(ball.p - Vec2{3, 1}, up); recipe.hasFunnel && depth > 0) {
            ball.p += depth * up;
            ball.v -= (1 + recipe.restitution) * std::min(0.0, dot(ball.v, up)) * up;
        }
    }
    for (const Vec2 n : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const double depth = dot(ball.p, n) + ball.r - (n.x + n.y > 0 ? loopSide : 0);
        if (depth > 0 && recipe.mistake == Mistake::FlipInPlace) {
            ball.v -= 1.7 * dot(ball.v, n) * n;
        } else if (depth > 0 && !(recipe.mistake == Mistake::NoRightWall && n.x > 0)) {
            ball.p -= depth * n;
            ball.v -= 2 * std::max(0.0, dot(ball.v, n)) * n;
        }
    }
}

void meetInLoop(LoopBall& a, LoopBall& b, const LoopRecipe& recipe) {
    const double overlap =
        a.r + b.r - (recipe.mistake == Mistake::Squares ? squareDistance(a, b) : length(b.p - a.p));
    if (overlap <= 0) {
        return;
    }
    const Vec2 n = direction(b.p - a.p);
    const double u = dot(a.v - b.v, n);
    const double perMass = (1 + recipe.restitution) / (a.mass() + b.mass());
    if (u > 0 && recipe.mistake == Mistake::Swap) {
        std::swap(a.v, b.v);
    } else if (u > 0 || recipe.mistake == Mistake::NoApproachTest) {
        a.v -= perMass * b.mass() * u * n;
        b.v += perMass * a.mass() * (recipe.mistake == Mistake::ReusedVelocity ? dot(a.v - b.v, n) : u) * n;
    }
    if (recipe.pushesApart) {
        a.p -= overlap / 2 * n;
        b.p += overlap / 2 * n;
    }
}

void stepLoop(std::vector<LoopBall>& balls, double dt, const LoopRecipe& recipe) {
    for (LoopBall& ball : balls) {
        moveLoopBall(ball, dt, recipe);
    }
    for (auto a = balls.begin(); a != balls.end(); ++a) {
        std::for_each(a + 1, balls.end(), [&](LoopBall& b) { meetInLoop(*a, b, recipe); });
    }
}

} // namespace

std::string loopLog(const LoopRecipe& recipe) {
    Random random(recipe.seed);
    std::vector<LoopBall> balls;
    int nextId = 0;
    while (balls.size() < 8) {
        balls.push_back(freeLoopBall(nextId++, balls, recipe.mistake == Mistake::TooFast, random));
    }
    balls.front().density *= recipe.firstBallWeighs;
    std::string text = std::string("time,id,x,y,radius,") + (recipe.logsVelocities ? "vx,vy," : "a,b,") +
                       (recipe.logsMasses ? "mass\n" : "c\n");
    double time = 0;
    for (int frame = 0; frame < 800; ++frame) {
        for (const LoopBall& ball : balls) {
            text += numberText(time, 12) + ',' + std::to_string(ball.id);
            for (const double value : {ball.p.x, ball.p.y, ball.r, ball.v.x, ball.v.y, ball.mass()}) {
                text += ',' + numberText(value, recipe.digits);
            }
            text += '\n';
        }
        if (recipe.ballsComeAndGo && frame % 100 == 50) {
            balls.erase(balls.begin());
            balls.push_back(freeLoopBall(nextId++, balls, false, random));
        }
        const double dt = recipe.variesStep ? random.uniform(0.014, 0.026) : 0.02;
        time += dt;
        for (int k = 0; k < recipe.substeps; ++k) {
            stepLoop(balls, dt / recipe.substeps, recipe);
        }
    }
    return text;
}

} // namespace carom::test
