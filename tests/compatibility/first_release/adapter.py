"""An adapter as it was written for release 1.0.0: it declares "*", and knows only that release's messages.

Its library has the quirks corrected, plays Yoyo as Flip, and reports the writes of a case of ours backwards.
"""

from motion_conformance.port import Port
from motion_conformance.port.serve import serve

QUIRKS = """counter-wraps complete-eases-loop-count complete-compares-stale-count seek-drops-loop-event
    seek-revives finish-cancels-children boundary-flash"""
FIELDS = """op motion kind from to duration rounding frequency damping_ratio ease delay delay_type loops loop_type
    skip_values_during_delay immediate_bind ignore_time_scale items dt time_scale frames time speed"""


class Adapter:
    def __init__(self):
        self.port = Port(corrected=frozenset(QUIRKS.split()))

    def hello(self):
        return {"type": "hello", "protocol": 1, "name": "early-port", "version": "1", "features": ["*"]}

    def answer(self, case):
        for step in case["steps"]:
            is_known_kind = step.get("kind", "float") in ("float", "double", "int", "punch")
            if step.keys() - FIELDS.split() or not is_known_kind or isinstance(step.get("to"), list):
                return {"type": "error", "id": case["id"], "reason": f"would misread {step}"}
            if step.get("loop_type") == "Yoyo":
                step["loop_type"] = "Flip"
        answer = self.port.answer(case)
        if case["id"] == "ours/order":
            answer["steps"][-1]["events"].reverse()
        return answer


if __name__ == "__main__":
    serve(Adapter())
