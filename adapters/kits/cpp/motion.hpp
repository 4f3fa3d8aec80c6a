// A stand-in for your library: the least that a motion must do.

#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

namespace my_library {

struct Motion {
    double from = 0, to = 1, duration = 1, delay = 0;
    int loops = 1;  // Negative for a motion that never ends.
    std::function<double(double)> ease;
    std::function<void(double)> on_value;
    std::function<void()> on_complete;
    double time = 0;
    bool completed = false;

    void start() const { write(0); }

    void update(double dt) {
        if (completed) return;
        time += dt;
        const double elapsed = time - delay;
        if (elapsed < 0) return;

        // The position comes from the total time alone, so a long frame can cross any number of loops.
        double t = 0;
        bool past_the_end = elapsed > 0;
        if (duration > 0) {
            const double loop = std::floor(elapsed / duration);
            t = std::clamp((elapsed - loop * duration) / duration, 0.0, 1.0);
            past_the_end = loop >= loops;
        }

        completed = past_the_end && loops >= 0;
        write(completed ? 1 : t);
        if (completed) on_complete();
    }

private:
    void write(double t) const { on_value(from + ease(t) * (to - from)); }
};

}  // namespace my_library
