// Translates the suite's steps into calls on your library, and reports what the library does.

#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "easing.hpp"
#include "motion.hpp"
#include "protocol.hpp"

using conformance::Events;
using conformance::Frame;
using conformance::Op;
using conformance::States;
using conformance::Step;

// Made anew for each case. If your library keeps its motions in a global list, empty it in a destructor.
class World {
public:
    explicit World(Events& events) : events_(events) {}

    // To add a step such as Op::Seek, add a branch.
    void perform(const Step& step) {
        if (step.op == Op::Create) create(step);
        else throw std::runtime_error("this adapter has no step '" + step.op_name + "'");
    }

    void frame(const Frame& frame) {
        // A copy, since a callback may add a motion.
        const auto motions = in_order_;
        for (my_library::Motion* motion : motions) motion->update(frame.dt);
    }

    // Give each member that the features declare: result[name].time = ... for "observe.time".
    States states() const {
        States result;
        for (const auto& entry : motions_) result[entry.first] = {};
        return result;
    }

private:
    void create(const Step& step) {
        const std::string name = step.motion;
        my_library::Motion& motion = motions_[name];
        in_order_.push_back(&motion);
        motion.from = step.from.number;
        motion.to = step.to.number;
        motion.duration = step.duration;
        motion.delay = step.delay;
        motion.loops = step.loops;
        motion.ease = my_library::ease_named(step.ease);
        motion.on_value = [this, name](double value) { events_.value(name, value); };
        motion.on_complete = [this, name] { events_.complete(name); };
        motion.start();
    }

    Events& events_;
    std::map<std::string, my_library::Motion> motions_;
    std::vector<my_library::Motion*> in_order_;
};

int main() {
    conformance::Hello hello;
    hello.name = "my-library";
    hello.version = "0.1.0";
    // Name each feature as your library gains it, such as "seek" or "loop.Yoyo". Other cases are skipped.
    hello.features = {};

    // Standard output belongs to the protocol. Log to std::cerr.
    try {
        conformance::serve<World>(std::cin, std::cout, hello);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
