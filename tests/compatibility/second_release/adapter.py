"""An adapter as it was written for release 1.1.0: it names that release's features.

Its library plays Yoyo as Flip in the suite, shakes 20 times too strongly, and throws on a case of ours.
It breaks a law that only generated cases show: in a delayed motion of whole numbers, a seek goes half as far.
"""

from motion_conformance.port import Port

FEATURES = """* callbacks dispatchers update_order curve kind.long kind.vector kind.quaternion kind.shake
    kind.text text.rich text.scramble callbacks.throw"""


class Adapter:
    def __init__(self):
        self.port = Port()

    def hello(self):
        name = {"name": "later-port", "version": "1"}
        return {
            "type": "hello",
            "protocol": 1,
            **name,
            "features": FEATURES.split(),
            "lacks": ["delay.negative"],
        }

    def answer(self, case):
        if case["id"] == "ours/throws":
            return {"type": "error", "id": case["id"], "reason": "null in /home/ci/My Game/Tween.cs:12"}
        is_rare = any(step.get("kind") == "int" and step["delay"] > 0 for step in case["steps"])
        for step in case["steps"]:
            if step.get("loop_type") == "Yoyo" and not case["id"].startswith("law/"):
                step["loop_type"] = "Flip"
            if step.get("kind") == "shake" and not isinstance(step["to"], list):
                step["to"] *= 20
            if is_rare and step["op"] == "seek":
                step["time"] /= 2
        return self.port.answer(case)
