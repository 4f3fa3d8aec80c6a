// The echo adapter that test_kit_protocols.py describes, on the C++ kit.

#include "protocol.hpp"

using namespace conformance;
using Numbers = std::vector<double>;

template <class Enum>
std::string word(Enum member, std::vector<std::string> words) {
    return words.at(static_cast<std::size_t>(member));
}

struct World {
    Events& events;

    explicit World(Events& given) : events(given) {}

    void perform(const Step& step) {
        const std::string& name = step.motion;
        switch (step.op) {
        case Op::Create:
            return create(step);
        case Op::Sequence:
            timing(step);
            for (const Item& item : step.items) {
                events.value(name, word(item.place, {"append ", "join ", "insert ", "interval "}) + item.motion);
                if (item.place == Place::Insert) events.value(name, item.at);
                if (item.place == Place::Interval) events.value(name, item.duration);
            }
            return;
        case Op::Seek:
            return events.value(name, step.time);
        case Op::SetSpeed:
            events.value(name, step.speed);
            events.loop(name, 2);
            return events.loop(name);
        case Op::Preserve:
            if (name == "unsupported") throw Unsupported("no way");
            throw Refusal(Refusal::InSequence);
        case Op::Complete:
            try {
                return events.complete(name);
            } catch (const CallbackError& error) {
                return events.error(error);
            }
        case Op::Use:
            return events.value("use", step.variant);
        case Op::Target:
            return events.value(name, step.value);
        case Op::Add:
            return events.value(step.item.motion, step.item.at);
        case Op::Remove:
            return events.value(name, step.child);
        case Op::Restart:
            return events.start(name);
        case Op::Resume:
            return events.call(name);
        case Op::Call:
            return events.value(name, "call");
        case Op::Pause:
            return events.value(name, "pause");
        case Op::Reverse:
            return events.value(name, "reverse");
        case Op::Revert:
            return events.value(name, "revert");
        case Op::Cancel:
            try {
                return events.cancel(name);
            } catch (...) {
            }
        }
    }

    void timing(const Step& step) {
        events.value(step.motion, step.ease + word(step.delay_type, {" FirstLoop", " EveryLoop"}) +
                                      word(step.loop_type, {" Restart ", " Flip ", " Incremental ", " Yoyo "}) +
                                      step.dispatcher.value_or("default"));
        events.value(step.motion, Numbers{step.delay, 1.0 * step.loops, 1.0 * step.skip_values_during_delay,
                                          1.0 * step.immediate_bind, 1.0 * step.ignore_time_scale});
        if (step.reports_start || step.kept) events.value(step.motion, Numbers{1.0 * step.reports_start, 1.0 * step.kept});
    }

    void create(const Step& step) {
        const std::string& name = step.motion;
        timing(step);
        events.value(name, word(step.kind, {"float", "double", "int", "long", "vector", "color", "rect", "quaternion",
                                            "punch", "shake", "text"}));
        for (const Value& value : {step.from, step.to}) {
            if (step.kind == Kind::Text) events.value(name, value.text);
            else if (value.components.empty()) events.value(name, value.number);
            else events.value(name, value.components);
        }
        events.value(name, Numbers{step.duration, 1.0 * step.cancel_on_error});
        if (step.writes_to) events.value(*step.writes_to, Numbers{1.0 * step.reads_start, 1.0 * step.relative});
        if (step.kind == Kind::Long) events.value(name, step.rounding == Rounding::ToZero ? "ToZero" : "another");
        if (step.kind == Kind::Shake) events.value(name, Numbers{1.0 * step.frequency, step.damping_ratio, 1.0 * step.seed});
        if (step.kind == Kind::Text) {
            events.value(name, (step.scramble == Scramble::Custom ? "Custom " : "another ") + step.scramble_characters);
            events.value(name, Numbers{1.0 * step.rich_text, 1.0 * step.seed});
        }
        for (const CurveKey& key : step.curve)
            events.value(name, Numbers{key.time, key.value, key.in_tangent * 2, key.out_tangent * 2,
                                       key.in_weight.value_or(-1), key.out_weight.value_or(-1)});
    }

    void frame(const Frame& frame) {
        events.value(frame.dispatcher.value_or("default"), Numbers{frame.dt, frame.time_scale});
    }

    States states() const { return {{"full", {Status::Delayed, 0.5, 3, true, false}}, {"bare", {}}}; }
};

int main() {
    const Variant keys{"keys", "seek", {"ease"}, "values", true};
    serve<World>(std::cin, std::cout, {"echo", "1", {"callbacks"}, {"delay"}, {"Linear"}, 0.5, 0.25, {"chain"}, {keys}});
}
