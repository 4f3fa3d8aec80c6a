// Reports what the library fires, and makes the steps that a case wants its callbacks to make. Keep this file as it is.

#pragma once

#include <exception>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "json.hpp"
#include "steps.hpp"

namespace conformance {

// The library refused a step. The case goes on.
struct Refusal : std::runtime_error {
    enum Reason { Gone, Finished, InSequence, Infinite, Running };

    explicit Refusal(Reason reason) : std::runtime_error(words[reason]) {}

private:
    static constexpr const char* words[] = {"gone", "finished", "in_sequence", "infinite", "running"};
};

// The library cannot express this case. The message says why.
struct Unsupported : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What Events throws for a callback that is to throw. The library's handler passes it to Events::error.
struct CallbackError : std::runtime_error {
    explicit CallbackError(const std::string& name) : std::runtime_error("a callback of '" + name + "' threw"), motion(name) {}

    std::string motion;
};

// Call these from inside the library's callbacks: they may make further steps before they return.
class Events {
public:
    void value(const std::string& motion, double number) { fire(motion, "value", "value", number); }
    void value(const std::string& motion, const std::string& text) { fire(motion, "value", "value", text); }
    template <class Number>
    void value(const std::string& motion, const std::vector<Number>& components) {
        fire(motion, "value", "value", Json::array_of(components));
    }
    void loop(const std::string& motion, std::optional<int> loops = {}) { fire(motion, "loop", "loops", loops); }
    void complete(const std::string& motion) { fire(motion, "complete"); }
    void cancel(const std::string& motion) { fire(motion, "cancel"); }
    void start(const std::string& motion) { fire(motion, "start"); }
    void call(const std::string& motion) { fire(motion, "call"); }
    void error(const CallbackError& thrown) { fire(thrown.motion, "error"); }

private:
    template <class World>
    friend class Playback;

    struct Callbacks {
        std::vector<Reaction> reactions;
        std::map<std::string, int> counts;
        bool creating = true;
    };

    void fire(const std::string& motion, const std::string& event, const char* field = "", Json content = {}) {
        fired_.add(Json::object().add("motion", motion).add("event", event).add("frame", frame_).add(field, content));
        const auto found = callbacks_.find(motion);
        if (found == callbacks_.end()) return;
        Callbacks& callbacks = found->second;
        // The write at creation sets off nothing, and is not counted.
        if (callbacks.creating && event == "value") return;
        const int nth = ++callbacks.counts[event];
        for (const Reaction& reaction : callbacks.reactions)
            if (reaction.event == event && reaction.nth == nth) return react(found->first, reaction);
    }

    void react(const std::string& motion, const Reaction& reaction) {
        try {
            for (const Step& step : reaction.steps)
                if (const auto reason = attempt(step)) fire(step.motion, "refused", "error", reason);
        } catch (const CallbackError&) {
            throw;
        } catch (...) {
            if (!fault_) fault_ = std::current_exception();
            throw;
        }
        if (reaction.throws) throw CallbackError(motion);
    }

    // Makes a step. Returns the reason if the library refused it.
    std::optional<std::string> attempt(const Step& step) {
        if (makes(step)) unmade_.erase(step.motion);
        await_callbacks_of(step);
        for (const Item& item : step.items)
            if (item.place != Place::Interval && unmade_.count(item.motion)) unmade_.insert(step.motion);
        // The library ran a callback too early, or never. That is the difference to report, not this step.
        if (unmade_.count(step.motion) || unmade_.count(step.item.motion) || unmade_.count(step.child)) return std::nullopt;

        if (!step.on.empty()) callbacks_[step.motion].reactions = step.on;
        std::optional<std::string> reason;
        try {
            perform_(step);
        } catch (const Refusal& refusal) {
            reason = refusal.what();
        }
        if (!step.on.empty()) callbacks_[step.motion].creating = false;
        return reason;
    }

    static bool makes(const Step& step) { return step.op == Op::Create || step.op == Op::Sequence || step.op == Op::Call; }

    void await_callbacks_of(const Step& step) {
        for (const Reaction& reaction : step.on) {
            for (const Step& inner : reaction.steps) {
                if (makes(inner)) unmade_.insert(inner.motion);
                await_callbacks_of(inner);
            }
        }
    }

    std::function<void(const Step&)> perform_;
    // The motions that a later step or a callback is yet to make.
    std::set<std::string> unmade_;
    Json fired_ = Json::array();
    std::optional<int> frame_;
    std::map<std::string, Callbacks> callbacks_;
    // What went wrong in the adapter during a callback. The library may have swallowed the exception.
    std::exception_ptr fault_;
};

}  // namespace conformance
