#include "tests/bench/bench.h"
#include "tests/bench/canvas_rig.h"
#include "ui/export/movie.h"

#include <QTemporaryDir>

namespace carom::bench {
namespace {

void exportMovies(const Bench& bench) {
    startApplication();
    const QTemporaryDir folder;
    Workspace workspace;
    workspace.open(standardGas(100));
    const Shot shot = Shot::fitting(workspace, {480, 360}, 1, Background::Light);
    const auto peakOf = [&](int frames) {
        Rerun rerun(workspace);
        forgetPeakMemory();
        Movie{.span = {0, frames / 25.0}}.save(rerun, shot, folder.filePath("gas.gif"));
        return peakMegabytes();
    };
    const int frames = bench.pick(200, 2);
    const double brief = peakOf(frames);
    Bench::report({"A GIF of " + countText(10 * frames) + " frames", "peak MB", peakOf(10 * frames),
                   "A tenth of the frames", brief});
}

const Group moviesGroup("movies", exportMovies);

} // namespace
} // namespace carom::bench
