"""The echo adapter that test_kit_protocols.py describes, on the Python kit."""

from contextlib import suppress

from protocol import CallbackError, Host, Refusal, Unsupported


class World:
    def __init__(self, events):
        self.emit = events.emit

    def say(self, step, value):
        self.emit(step["motion"], "value", value=value)

    def timing(self, step):
        words = (step["ease"], step["delay_type"], step["loop_type"], step.get("dispatcher", "default"))
        self.say(step, " ".join(words))
        flags = (step["skip_values_during_delay"], step["immediate_bind"], step["ignore_time_scale"])
        self.say(step, (step["delay"], step["loops"], *map(int, flags)))
        if step.get("reports_start") or step.get("kept"):
            self.say(step, [int(step.get("reports_start", False)), int(step.get("kept", False))])

    def create(self, step):
        self.timing(step)
        for value in (step["kind"], step["from"], step["to"]):
            self.say(step, value)
        self.say(step, [step["duration"], int(step.get("cancel_on_error", False))])
        if "writes_to" in step:
            flags = [int(step.get("reads_start", False)), int(step.get("relative", False))]
            self.emit(step["writes_to"], "value", value=flags)
        if step["kind"] == "long":
            self.say(step, step["rounding"])
        if step["kind"] == "shake":
            self.say(step, [step["frequency"], step["damping_ratio"], step["seed"]])
        if step["kind"] == "text":
            self.say(step, f"{step['scramble']} {step['scramble_characters']}")
            self.say(step, [int(step["rich_text"]), step["seed"]])
        for key in step.get("curve", ()):
            # Doubled, which only a number can be.
            tangents = (key["in_tangent"] * 2, key["out_tangent"] * 2)
            weights = (key.get("in_weight", -1), key.get("out_weight", -1))
            self.say(step, [key["time"], key["value"], *tangents, *weights])

    def sequence(self, step):
        self.timing(step)
        for item in step["items"]:
            self.say(step, f"{item['place']} {item.get('motion', '')}")
            if item["place"] in ("insert", "interval"):
                self.say(step, item.get("at", item.get("duration")))

    def seek(self, step):
        self.say(step, step["time"])

    def set_speed(self, step):
        self.say(step, step["speed"])
        self.emit(step["motion"], "loop", loops=2)
        self.emit(step["motion"], "loop")

    def preserve(self, step):
        if step["motion"] == "unsupported":
            raise Unsupported("no way")
        raise Refusal("in_sequence")

    def complete(self, step):
        try:
            self.emit(step["motion"], "complete")
        except CallbackError as error:
            self.emit(error.motion, "error")

    def cancel(self, step):
        with suppress(Exception):
            self.emit(step["motion"], "cancel")

    def use(self, step):
        self.emit("use", "value", value=step["variant"])

    def target(self, step):
        self.say(step, step["value"])

    def add(self, step):
        self.emit(step["item"]["motion"], "value", value=step["item"]["at"])

    def remove(self, step):
        self.say(step, step["child"])

    def restart(self, step):
        self.emit(step["motion"], "start")

    def resume(self, step):
        self.emit(step["motion"], "call")

    def call(self, step):
        self.say(step, step["op"])

    pause = reverse = revert = call

    def frame(self, dt, time_scale, dispatcher):
        self.emit(dispatcher or "default", "value", value=[dt, time_scale])

    def states(self):
        state = {"status": "Delayed", "time": 0.5, "completed_loops": 3, "active": True, "playing": False}
        return {"full": state, "bare": {}}


hello = {"name": "echo", "version": "1", "features": ["callbacks"], "lacks": ["delay"], "eases": ["Linear"]}
variant = {"name": "keys", "of": "seek", "lacks": ["ease"], "group": "values", "own_path": True}
hello |= {"habits": ["chain"], "variants": [variant]}
Host(hello | {"value_resolution": 0.5, "time_resolution": 0.25}, World).serve()
