// Adapter protocol 1 of motion-conformance. Keep this file as it is: it knows nothing of your library.
//
// serve<World>() makes a new World for each case. It needs:
//
//   explicit World(Events& events);
//   void perform(const Step& step);  any step but a tick; it may throw a Refusal or Unsupported
//   void frame(const Frame& frame);  one frame of a tick
//   States states();                 the state of each motion that is not inside a sequence

#pragma once

#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "events.hpp"
#include "json.hpp"
#include "steps.hpp"

namespace conformance {

// Another way in which the library spells the same steps.
struct Variant {
    std::string name;
    // What a case must have for it to matter: an op or a feature.
    std::string of = "create";
    std::vector<std::string> lacks = {};
    // Variants of one group are never used together.
    std::string group = {};
    // The value takes another path between the same ends in the same time.
    bool own_path = false;
};

struct Hello {
    std::string name;
    std::string version;
    std::vector<std::string> features;
    // What the library cannot do of the baseline or of a declared feature, such as "delay".
    std::vector<std::string> lacks;
    // The eases that the library has, if not all 31.
    std::vector<std::string> eases;
    std::optional<double> value_resolution, time_resolution;
    // What the library does otherwise on purpose, such as "no-cancel-event".
    std::vector<std::string> habits = {};
    std::vector<Variant> variants = {};
};

enum class Status { Scheduled, Delayed, Playing, Completed, Canceled, Disposed };

// Give the members that the hello declares.
struct State {
    std::optional<Status> status;
    std::optional<double> time;
    std::optional<int> completed_loops;
    std::optional<bool> active, playing;
};

using States = std::map<std::string, State>;

inline Json greet(const Hello& hello) {
    Json reply = Json::object().add("type", "hello").add("protocol", 1).add("language", "C++");
    reply.add("name", hello.name).add("version", hello.version);
    reply.add("features", Json::array_of(hello.features)).add("lacks", Json::array_of(hello.lacks));
    if (!hello.eases.empty()) reply.add("eases", Json::array_of(hello.eases));
    Json variants = Json::array();
    for (const Variant& variant : hello.variants) {
        Json each = Json::object().add("name", variant.name).add("of", variant.of).add("group", variant.group);
        variants.add(each.add("lacks", Json::array_of(variant.lacks)).add("own_path", variant.own_path));
    }
    reply.add("habits", Json::array_of(hello.habits)).add("variants", variants);
    return reply.add("value_resolution", hello.value_resolution).add("time_resolution", hello.time_resolution);
}

inline Json to_json(const State& state) {
    constexpr const char* statuses[] = {"Scheduled", "Delayed", "Playing", "Completed", "Canceled", "Disposed"};
    Json result = Json::object();
    if (state.status) result.add("status", statuses[static_cast<int>(*state.status)]);
    result.add("time", state.time).add("completed_loops", state.completed_loops);
    return result.add("active", state.active).add("playing", state.playing);
}

// Plays one case on a new world.
template <class World>
class Playback {
public:
    explicit Playback(const Json& steps) : world_(events_) {
        for (const Json& request : steps.items()) {
            if (request["op"].text() == "tick") continue;
            Step step;
            reading::read(request, step);
            if (Events::makes(step)) events_.unmade_.insert(step.motion);
        }
        events_.perform_ = [this](const Step& step) { world_.perform(step); };
    }

    // What fires as the world is destroyed sets nothing off.
    ~Playback() { events_.callbacks_.clear(); }

    Json entry(const Json& request) {
        Json result = Json::object();
        if (request["op"].text() == "tick") {
            tick(request);
        } else {
            Step step;
            reading::read(request, step);
            result.add("error", events_.attempt(step));
        }
        if (events_.fault_) std::rethrow_exception(events_.fault_);
        result.add("events", std::exchange(events_.fired_, Json::array()));
        Json motions = Json::object();
        for (const auto& [name, state] : world_.states()) motions.add(name, to_json(state));
        result.add("motions", std::move(motions));
        return result;
    }

private:
    void tick(const Json& request) {
        Frame frame;
        reading::read(request, frame);
        const int frames = request["frames"].integer();
        for (int index = 0; index < frames; ++index) {
            if (frames > 1) events_.frame_ = index;
            world_.frame(frame);
        }
        events_.frame_.reset();
    }

    Events events_;
    World world_;
};

template <class World>
Json answer(const Json& request) {
    Json reply = Json::object().add("id", request["id"]);
    try {
        Playback<World> playback(request["steps"]);
        Json entries = Json::array();
        for (const Json& step : request["steps"].items()) entries.add(playback.entry(step));
        reply.add("type", "trace").add("steps", std::move(entries));
    } catch (const Unsupported& unsupported) {
        reply.add("type", "unsupported").add("reason", unsupported.what());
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
