// Translates the suite's steps into calls on your library, and reports what the library does.

#include <iostream>
#include <map>
#include <stdexcept>
#include <string>

#include "easing.hpp"
#include "motion.hpp"
#include "protocol.hpp"

using conformance::Events;
using conformance::Json;

// Made anew for each case. If your library keeps its motions in a global list, empty it in a destructor.
class World {
public:
    explicit World(Events& events) : events_(events) {}

    // To add a step such as "seek", add a branch.
    void perform(const std::string& op, const Json& step) {
        if (op == "create") create(step["motion"].text(), step);
        else throw std::runtime_error("this adapter has no step '" + op + "'");
    }

    void frame(double dt, double /* time_scale */) {
        for (auto& entry : motions_) entry.second.update(dt);
    }

    // Give each field that the features declare: Json::object().add("time", ...) for "observe.time".
    Json states() const {
        Json result = Json::object();
        for (const auto& entry : motions_) result.add(entry.first, Json::object());
        return result;
    }

private:
    void create(const std::string& name, const Json& step) {
        my_library::Motion& motion = motions_[name];
        motion.from = step["from"].number();
        motion.to = step["to"].number();
        motion.duration = step["duration"].number();
        motion.delay = step["delay"].number();
        motion.loops = step["loops"].integer();
        motion.ease = my_library::ease_named(step["ease"].text());
        motion.on_value = [this, name](double value) { events_.value(name, value); };
        motion.on_complete = [this, name] { events_.complete(name); };
        motion.start();
    }

    Events& events_;
    std::map<std::string, my_library::Motion> motions_;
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
