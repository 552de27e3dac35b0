#pragma once

#include <qpa/qplatformclipboard.h>

namespace carom::web {

/// Passes what is copied on to the system's clipboard, and takes what the page is given from there.
class Clipboard : public QPlatformClipboard {
public:
    Clipboard();

    void setMimeData(QMimeData* data, QClipboard::Mode mode) override;
};

} // namespace carom::web
