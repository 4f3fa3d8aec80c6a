// What a case asks for. Times are seconds, and the suite's specification has the meanings. Keep this file as it is.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "json.hpp"

namespace conformance {

enum class Op {
    Create, Sequence, Seek, SetSpeed, Preserve, Complete, Cancel,
    Pause, Resume, Restart, Reverse, Revert, Use, Target, Call, Add, Remove,
};
enum class Kind { Float, Double, Int, Long, Vector, Color, Rect, Quaternion, Punch, Shake, Text };
enum class DelayType { FirstLoop, EveryLoop };
enum class LoopType { Restart, Flip, Incremental, Yoyo };
enum class Rounding { ToEven, AwayFromZero, ToZero, ToPositiveInfinity, ToNegativeInfinity };
enum class Scramble { None, Uppercase, Lowercase, Numerals, All, Custom };
enum class Place { Append, Join, Insert, Interval };

// A start or an end. Only the member for the motion's kind is filled in.
struct Value {
    double number = 0;              // Also an int or a long, which is specified only as far as a double holds it.
    std::vector<float> components;  // Empty for a punch or a shake of a single number.
    std::string text;               // UTF-8.
};

// A tangent may be infinite. A missing weight is a third.
struct CurveKey {
    double time = 0, value = 0, in_tangent = 0, out_tangent = 0;
    std::optional<double> in_weight, out_weight;
};

struct Item {
    Place place = Place::Append;
    std::string motion;   // Of all but an interval.
    double at = 0;        // Of an insert.
    double duration = 0;  // Of an interval.
};

struct Step;

// At the nth firing of an event, its callback makes steps and may then throw.
struct Reaction {
    std::string event;
    int nth = 1;
    std::vector<Step> steps;
    bool throws = false;
};

// Any step but a tick. The members that its op or kind does not have keep these values.
struct Step {
    Op op = Op::Create;
    std::string op_name;  // As the protocol spells it, for messages.
    std::string motion;   // Empty for a use.

    double time = 0;      // Of a seek.
    double speed = 1;     // Of a set_speed.
    std::string variant;  // Of a use: one of the hello's variants, for the rest of the case.
    double value = 0;     // Of a target: the number that it holds.
    Item item;            // Of an add.
    std::string child;    // Of a remove.

    // Of a create or a sequence.
    std::string ease;  // Such as "InOutQuad".
    double delay = 0;
    DelayType delay_type = DelayType::FirstLoop;
    bool skip_values_during_delay = false;
    int loops = 1;  // The number of plays. Negative for a motion that never ends.
    LoopType loop_type = LoopType::Restart;
    bool immediate_bind = true;
    bool ignore_time_scale = false;
    std::optional<std::string> dispatcher;  // None for the default one.
    std::vector<Reaction> on;               // Also of a call. Events sees to these.
    bool reports_start = false;             // Call Events::start from the library's start callback.
    // It may be restarted or sought after its end, so the library must not dispose of it.
    bool kept = false;

    std::vector<Item> items;  // Of a sequence.

    // Of a create.
    Kind kind = Kind::Float;
    Value from, to;
    double duration = 0;
    std::vector<CurveKey> curve;  // Takes the place of the ease, unless it is empty.
    bool cancel_on_error = false;
    Rounding rounding = Rounding::ToEven;  // Of an int or a long.
    int frequency = 0;                     // Of a punch or a shake, as is the next.
    double damping_ratio = 0;
    std::uint32_t seed = 0;  // Of a shake or a text.
    bool rich_text = false;
    Scramble scramble = Scramble::None;
    std::string scramble_characters;  // The alphabet of Scramble::Custom.
    // The name of a target. Writes are reported under that name.
    std::optional<std::string> writes_to;
    // The start value is what the target holds when the motion begins. Do not pass `from` on.
    bool reads_start = false;
    bool relative = false;  // Give the library the end as an offset from the start.
};

// One frame of a tick.
struct Frame {
    double dt = 0;
    double time_scale = 1;
    std::optional<std::string> dispatcher;  // None for the default one.
};

namespace reading {

// `words` are in the order of the enum's members.
template <class Enum>
void word(const Json& json, Enum& member, std::initializer_list<std::string_view> words) {
    int index = 0;
    for (const std::string_view known : words) {
        if (known == json.text()) {
            member = static_cast<Enum>(index);
            return;
        }
        ++index;
    }
    throw std::runtime_error("unknown word " + json.format());
}

inline void read(const Json& json, bool& flag) { flag = json.flag(); }
inline void read(const Json& json, int& number) { number = json.integer(); }
inline void read(const Json& json, std::uint32_t& number) { number = static_cast<std::uint32_t>(json.number()); }
inline void read(const Json& json, float& number) { number = static_cast<float>(json.number()); }
inline void read(const Json& json, std::string& text) { text = json.text(); }

inline void read(const Json& json, double& number) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (json.is_text() && json.text() == "Infinity") number = infinity;
    else if (json.is_text() && json.text() == "-Infinity") number = -infinity;
    else number = json.number();
}

inline void read(const Json& json, Op& op) {
    word(json, op, {"create", "sequence", "seek", "set_speed", "preserve", "complete", "cancel",
                    "pause", "resume", "restart", "reverse", "revert", "use", "target", "call", "add", "remove"});
}
inline void read(const Json& json, Kind& kind) {
    word(json, kind, {"float", "double", "int", "long", "vector", "color", "rect", "quaternion", "punch", "shake", "text"});
}
inline void read(const Json& json, DelayType& type) { word(json, type, {"FirstLoop", "EveryLoop"}); }
inline void read(const Json& json, LoopType& type) { word(json, type, {"Restart", "Flip", "Incremental", "Yoyo"}); }
inline void read(const Json& json, Rounding& rounding) {
    word(json, rounding, {"ToEven", "AwayFromZero", "ToZero", "ToPositiveInfinity", "ToNegativeInfinity"});
}
inline void read(const Json& json, Scramble& scramble) {
    word(json, scramble, {"None", "Uppercase", "Lowercase", "Numerals", "All", "Custom"});
}
inline void read(const Json& json, Place& place) { word(json, place, {"append", "join", "insert", "interval"}); }

inline void read(const Json& json, Value& value);
inline void read(const Json& json, CurveKey& key);
inline void read(const Json& json, Item& item);
inline void read(const Json& json, Reaction& reaction);
inline void read(const Json& json, Step& step);

template <class T>
void read(const Json& json, std::optional<T>& value) {
    read(json, value.emplace());
}

template <class T>
void read(const Json& json, std::vector<T>& items) {
    for (const Json& item : json.items()) read(item, items.emplace_back());
}

// Leaves the member as it is if the field is missing.
template <class T>
void field(const Json& json, std::string_view key, T& member) {
    if (const Json* found = json.find(key)) read(*found, member);
}

inline void read(const Json& json, Value& value) {
    if (json.is_text()) read(json, value.text);
    else if (json.is_array()) read(json, value.components);
    else read(json, value.number);
}

inline void read(const Json& json, CurveKey& key) {
    field(json, "time", key.time);
    field(json, "value", key.value);
    field(json, "in_tangent", key.in_tangent);
    field(json, "out_tangent", key.out_tangent);
    field(json, "in_weight", key.in_weight);
    field(json, "out_weight", key.out_weight);
}

inline void read(const Json& json, Item& item) {
    field(json, "place", item.place);
    field(json, "motion", item.motion);
    field(json, "at", item.at);
    field(json, "duration", item.duration);
}

inline void read(const Json& json, Reaction& reaction) {
    field(json, "event", reaction.event);
    field(json, "nth", reaction.nth);
    field(json, "steps", reaction.steps);
    field(json, "throws", reaction.throws);
}

inline void read(const Json& json, Step& step) {
    read(json["op"], step.op);
    read(json["op"], step.op_name);
    field(json, "motion", step.motion);
    field(json, "variant", step.variant);
    field(json, "value", step.value);
    field(json, "item", step.item);
    field(json, "child", step.child);
    field(json, "time", step.time);
    field(json, "speed", step.speed);
    field(json, "ease", step.ease);
    field(json, "delay", step.delay);
    field(json, "delay_type", step.delay_type);
    field(json, "skip_values_during_delay", step.skip_values_during_delay);
    field(json, "loops", step.loops);
    field(json, "loop_type", step.loop_type);
    field(json, "immediate_bind", step.immediate_bind);
    field(json, "ignore_time_scale", step.ignore_time_scale);
    field(json, "dispatcher", step.dispatcher);
    field(json, "on", step.on);
    field(json, "reports_start", step.reports_start);
    field(json, "kept", step.kept);
    field(json, "items", step.items);
    field(json, "kind", step.kind);
    field(json, "from", step.from);
    field(json, "to", step.to);
    field(json, "duration", step.duration);
    field(json, "curve", step.curve);
    field(json, "cancel_on_error", step.cancel_on_error);
    field(json, "rounding", step.rounding);
    field(json, "frequency", step.frequency);
    field(json, "damping_ratio", step.damping_ratio);
    field(json, "seed", step.seed);
    field(json, "rich_text", step.rich_text);
    field(json, "scramble", step.scramble);
    field(json, "scramble_characters", step.scramble_characters);
    field(json, "writes_to", step.writes_to);
    field(json, "reads_start", step.reads_start);
    field(json, "relative", step.relative);
}

inline void read(const Json& json, Frame& frame) {
    field(json, "dt", frame.dt);
    field(json, "time_scale", frame.time_scale);
    field(json, "dispatcher", frame.dispatcher);
}

}  // namespace reading
}  // namespace conformance
