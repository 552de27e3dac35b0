#pragma once

#include "ui/tools/tool.h"

namespace carom {

/// A drag draws a barrier, and each click after it draws on from the last end.
class BarrierTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BarrierTool)

public:
    using Tool::Tool;

    Caption caption() const override;
    QString hint() const override;
    Hover hover(const Pointer& pointer, const Hit& hit) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, const Hit& hit) override;
    void released(const Gesture& gesture) override;
    bool interrupt() override { return std::exchange(chainEnd_, std::nullopt).has_value(); }

private:
    bool drawsOver(const Hit& hit, const Pointer& pointer) const;

    std::optional<Vec2> chainEnd_;
};

} // namespace carom
