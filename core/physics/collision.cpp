#include "core/physics/collision.h"

#include <utility>

namespace carom {

Collision inIdOrder(Collision collision, const Scene& scene) {
    if (collision.isPair() && scene.balls[collision.a.ball].id > scene.balls[collision.b.ball].id) {
        std::swap(collision.a, collision.b);
        collision.normal = -collision.normal;
    }
    return collision;
}

std::string noteWords(const Collision& collision) {
    constexpr std::array<std::pair<Note, std::string_view>, 8> words{{{Note::Simultaneous, "simultaneous"},
                                                                      {Note::Floor, "floor"},
                                                                      {Note::Lock, "lock"},
                                                                      {Note::Overlap, "overlap"},
                                                                      {Note::Stick, "stick"},
                                                                      {Note::Explosion, "explosion"},
                                                                      {Note::Jerk, "jerk"},
                                                                      {Note::Push, "push"}}};
    std::string text;
    for (const auto& [note, word] : words) {
        if (collision.has(note)) {
            text += text.empty() ? "" : " ";
            text += word;
        }
    }
    return text;
}

} // namespace carom
