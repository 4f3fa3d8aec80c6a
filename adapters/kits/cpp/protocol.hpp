// Adapter protocol 1 of motion-conformance. Keep this file as it is: it knows nothing of your library.
//
// serve<World>() makes a new World for each case. It needs:
//
//   explicit World(Events& events);
//   void perform(const std::string& op, const Json& step);  any step but a tick
//   void frame(double dt, double time_scale);               one frame of a tick
//   Json states();                                          the state of each motion, by name

#pragma once

#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "json.hpp"

namespace conformance {

struct Hello {
    std::string name;
    std::string version;
    std::vector<std::string> features;
    // Optional fields, such as value_resolution.
    Json more = Json::object();
};

// The library refused a step: gone, finished, in_sequence, infinite or running.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Collects what the library fires during a step.
struct Events {
    Json fired = Json::array();
    int frame = -1;

    void value(const std::string& motion, double written) { fired.add(entry(motion, "value").add("value", written)); }
    void loop(const std::string& motion) { fired.add(entry(motion, "loop")); }
    void loop(const std::string& motion, int loops) { fired.add(entry(motion, "loop").add("loops", loops)); }
    void complete(const std::string& motion) { fired.add(entry(motion, "complete")); }
    void cancel(const std::string& motion) { fired.add(entry(motion, "cancel")); }

private:
    Json entry(const std::string& motion, const char* event) const {
        Json result = Json::object().add("motion", motion).add("event", event);
        if (frame >= 0) result.add("frame", frame);
        return result;
    }
};

inline Json greet(const Hello& hello) {
    Json features = Json::array();
    for (const std::string& feature : hello.features) features.add(feature);
    Json reply = hello.more;
    reply.add("type", "hello").add("protocol", 1).add("language", "C++");
    return reply.add("name", hello.name).add("version", hello.version).add("features", features);
}

template <class World>
Json perform(const Json& step, World& world, Events& events) {
    events = Events();
    Json entry = Json::object();
    try {
        if (step["op"].text() == "tick") {
            const int frames = step["frames"].integer();
            for (int frame = 0; frame < frames; ++frame) {
                if (frames > 1) events.frame = frame;
                world.frame(step["dt"].number(), step["time_scale"].number());
            }
        } else {
            world.perform(step["op"].text(), step);
        }
    } catch (const Refusal& refusal) {
        entry.add("error", refusal.what());
    }
    entry.add("events", std::move(events.fired));
    entry.add("motions", world.states());
    return entry;
}

template <class World>
Json answer(const Json& request) {
    Json reply = Json::object().add("id", request["id"]);
    try {
        Events events;
        World world(events);
        Json entries = Json::array();
        for (const Json& step : request["steps"].items()) entries.add(perform(step, world, events));
        reply.add("type", "trace").add("steps", std::move(entries));
    } catch (const std::exception& error) {
        reply.add("type", "error").add("reason", error.what());
    }
    return reply;
}

// Answers requests until the input ends.
template <class World>
void serve(std::istream& input, std::ostream& output, const Hello& hello) {
    for (std::string line; std::getline(input, line);) {
        if (line.rfind("\xEF\xBB\xBF", 0) == 0) line.erase(0, 3);  // A byte order mark.
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        const Json request = JsonParser::parse(line);
        const std::string& type = request["type"].text();
        if (type == "hello") output << greet(hello).format() << std::endl;
        if (type == "case") output << answer<World>(request).format() << std::endl;
    }
}

}  // namespace conformance
