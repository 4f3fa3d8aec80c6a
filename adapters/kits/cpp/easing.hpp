// A stand-in for your library's eases. Each family is given by its In form.

#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <string>

namespace my_library {

using Ease = std::function<double(double)>;

constexpr double pi = 3.14159265358979323846;

inline Ease back(double overshoot) {
    return [=](double x) { return (overshoot + 1) * x * x * x - overshoot * x * x; };
}

inline Ease elastic(double shift, double period) {
    return [=](double x) {
        return x == 0 || x == 1 ? x : -std::exp2(10 * x - 10) * std::sin((10 * x - shift) * 2 * pi / period);
    };
}

inline double bounce(double x) {
    const double fall = 2.75 * (1 - x);
    if (fall < 1) return 1 - std::pow(fall, 2);
    if (fall < 2) return 1.0 / 4 - std::pow(fall - 1.5, 2);
    if (fall < 2.5) return 1.0 / 16 - std::pow(fall - 2.25, 2);
    return 1.0 / 64 - std::pow(fall - 2.625, 2);
}

inline std::map<std::string, Ease> all_eases() {
    std::map<std::string, Ease> eases;
    // `half` is the In form that InOut is made of, where that has other constants.
    const auto add_family = [&](const std::string& name, Ease in, Ease half = nullptr) {
        if (!half) half = in;
        eases["In" + name] = in;
        eases["Out" + name] = [=](double x) { return 1 - in(1 - x); };
        eases["InOut" + name] = [=](double x) { return x < 0.5 ? half(2 * x) / 2 : 1 - half(2 - 2 * x) / 2; };
    };
    eases["Linear"] = [](double x) { return x; };
    add_family("Sine", [](double x) { return 1 - std::cos(pi * x / 2); });
    add_family("Quad", [](double x) { return std::pow(x, 2); });
    add_family("Cubic", [](double x) { return std::pow(x, 3); });
    add_family("Quart", [](double x) { return std::pow(x, 4); });
    add_family("Quint", [](double x) { return std::pow(x, 5); });
    add_family("Expo", [](double x) { return x == 0 ? 0 : std::exp2(10 * x - 10); });
    add_family("Circ", [](double x) { return 1 - std::sqrt(1 - x * x); });
    add_family("Back", back(1.70158), back(1.70158 * 1.525));
    add_family("Elastic", elastic(10.75, 3), elastic(11.125, 4.5));
    add_family("Bounce", bounce);
    return eases;
}

inline const Ease& ease_named(const std::string& name) {
    static const std::map<std::string, Ease> eases = all_eases();
    return eases.at(name);
}

}  // namespace my_library
