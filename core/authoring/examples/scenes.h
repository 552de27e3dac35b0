#pragma once

#include "core/scene/scene.h"

/// The scenes behind `allExamples`, which gives them their titles.
namespace carom::examples {

Scene glancingBlow(std::uint64_t seed);
Scene headOnEqual(std::uint64_t seed);
Scene heavyOnLight(std::uint64_t seed);
Scene lightOnHeavy(std::uint64_t seed);
Scene restitutionHalf(std::uint64_t seed);
Scene restitutionZero(std::uint64_t seed);
Scene crashAtACrossing(std::uint64_t seed);
Scene explosion(std::uint64_t seed);

Scene newtonsCradle(std::uint64_t seed);
Scene oneHitsTwo(std::uint64_t seed);
Scene poolBreak(std::uint64_t seed);
Scene countingPi(std::uint64_t seed);

Scene bouncingBall(std::uint64_t seed);
Scene stackedDrop(std::uint64_t seed);
Scene fallingTarget(std::uint64_t seed);
Scene rampRace(std::uint64_t seed);
Scene slidingIntoRolling(std::uint64_t seed);
Scene backspin(std::uint64_t seed);
Scene stickAndSpin(std::uint64_t seed);

Scene cradleOnStrings(std::uint64_t seed);
Scene ballisticPendulum(std::uint64_t seed);
Scene pendulumAndBlock(std::uint64_t seed);
Scene springBumper(std::uint64_t seed);
Scene blockAndSpring(std::uint64_t seed);

Scene loopTheLoop(std::uint64_t seed);
Scene rampThenHit(std::uint64_t seed);

Scene skidMarks(std::uint64_t seed);
Scene stopFollowDraw(std::uint64_t seed);
Scene breakOnCloth(std::uint64_t seed);

Scene burstingShell(std::uint64_t seed);
Scene skaters(std::uint64_t seed);

Scene galtonBoard(std::uint64_t seed);
Scene hourglass(std::uint64_t seed);
Scene sinaiBilliard(std::uint64_t seed);

Scene maxwellBoltzmann(std::uint64_t seed);
Scene twoGases(std::uint64_t seed);
Scene brownianMotion(std::uint64_t seed);
Scene inelasticClustering(std::uint64_t seed);
Scene leakingGas(std::uint64_t seed);
Scene atmosphere(std::uint64_t seed);

Scene threeSquares(std::uint64_t seed);
Scene fiveThatStick(std::uint64_t seed);
Scene tenWithAPush(std::uint64_t seed);

} // namespace carom::examples
