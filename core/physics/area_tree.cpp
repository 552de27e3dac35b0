#include "core/physics/area_tree.h"

namespace carom {

AreaTree::AreaTree(std::vector<Item> items) {
    if (!items.empty()) {
        nodes_.reserve(2 * items.size());
        build(items.data(), items.data() + items.size());
    }
}

void AreaTree::build(Item* begin, Item* end) {
    Bounds whole = begin->area;
    for (const Item* item = begin; item != end; ++item) {
        whole = {{std::min(whole.low.x, item->area.low.x), std::min(whole.low.y, item->area.low.y)},
                 {std::max(whole.high.x, item->area.high.x), std::max(whole.high.y, item->area.high.y)}};
    }
    const std::size_t place = nodes_.size();
    nodes_.push_back({whole, 0, begin->id});
    if (end - begin > 1) {
        const Vec2 size = whole.high - whole.low;
        const auto axis = size.y > size.x ? &Vec2::y : &Vec2::x;
        Item* const middle = begin + (end - begin) / 2;
        std::ranges::nth_element(begin, middle, end, {}, [axis](const Item& item) {
            return item.area.low.*axis + item.area.high.*axis;
        });
        build(begin, middle);
        build(middle, end);
    }
    nodes_[place].last = static_cast<std::uint32_t>(nodes_.size() - 1);
}

} // namespace carom
