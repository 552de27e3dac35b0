#include "ui/export/movie_writers.h"

namespace carom {

bool canWriteMp4() {
    return false;
}

std::unique_ptr<MovieWriter> mp4Writer(OutputFile& file, QSize /*size*/, int /*framesPerSecond*/) {
    throw FileError(file.name(), "a browser cannot write an MP4");
}

} // namespace carom
