"""Parts that give the bundled port the steps which only the laws send. A design puts its own parts before these."""

from contextlib import contextmanager
from types import SimpleNamespace

from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import LoopType, Status
from motion_conformance.port.tween import Tween
from motion_conformance.port.world import World

FEATURES = (
    *("pause", "restart", "restart.canceled", "reverse", "revert", "seek.finished", "observe.start", "call"),
    *("sequence.add", "sequence.remove", "target", "target.read", "target.relative"),
)
VARIANTS = (
    {"name": "keyframes", "group": "values", "lacks": ["ease"]},
    {"name": "spring", "group": "values", "lacks": ["ease"], "own_path": True},
    {"name": "promise", "lacks": ["callbacks"]},
    {"name": "negative-speed", "of": "reverse", "lacks": ["speed", "restart"]},
)
_STRAIGHT_KEYS = [{"time": x, "value": x, "in_tangent": 1, "out_tangent": 1} for x in (0, 0.25, 1)]
BEFORE_THE_START = -1.0


class ProgramCallbacks(Callbacks):
    """Those of a shared target are the target: they hold its value, and report under its name."""

    value = None

    def on_bind(self, value):
        self.value = value
        super().on_bind(value)

    def on_value(self, value):
        self.value = value
        super().on_value(value)

    def on(self, event):
        self.fire_and_catch({"motion": self.name, "event": event})

    def on_complete(self):
        if "promise" in self.world.uses and not self.world.is_muted:
            self.world.promises.append(super().on_complete)
        else:
            super().on_complete()

    def fire(self, event):
        if event["event"] == "value" or not self.world.is_muted:
            super().fire(event)


class ProgramTween(Tween):
    #: `before` is what the target held when the motion was created.
    before = None
    must_read = is_relative = False

    def read_start(self):
        if self.must_read:
            self.values.end += self.setter.value - self.values.start if self.is_relative else 0
            self.values.start, self.must_read = self.setter.value, False

    def bind(self, progress):
        if not self.must_read:
            super().bind(progress)

    def write(self, progress):
        if not self.must_read:
            super().write(progress)


class Call:
    """A child of no length. By default it fires whenever the sequence passes it forwards."""

    timeline = SimpleNamespace(total_duration=lambda: 0.0)
    is_passed = False

    def __init__(self, listener):
        self.listener = listener

    def jump(self, time):
        was_passed, self.is_passed = self.is_passed, time > 0
        if was_passed != self.is_passed and self.fires():
            self.listener.on("call")

    def fires(self):
        return self.is_passed

    def tweens(self):
        return []

    def adopt(self):
        """It has nothing to hand over, nor anything to end."""

    stop = drop = adopt


class ProgramMotion(Motion):
    paused = has_begun = reports_start = is_kept = False
    direction = 1
    #: The loop whose children a sequence last moved.
    shown_loop = 0

    @property
    def is_sequence(self):
        return isinstance(self.target, Sequence)

    def tweens(self):
        if self.is_sequence:
            return [tween for child in self.target.children for tween in child.motion.tweens()]
        return [self.target]

    def pause(self):
        self.paused = True

    def resume(self):
        self.paused = False

    def reverse(self):
        self.direction = -self.direction

    def restart(self):
        self.paused, self.direction = False, 1
        with self.listener.world.muted():
            self.rewind()
        self.evaluate(0.0)
        self.status = Status.SCHEDULED

    def rewind(self):
        self.jump(BEFORE_THE_START)

    def revert(self):
        if self.is_active:
            self.stop()
        for tween in reversed(self.tweens()):
            tween.setter.on_value(tween.before)

    def advance(self, delta):
        """A reversed motion comes to rest on its start."""
        is_bounded = self.direction < 0 and self.speed > 0
        super().advance(max(delta, -self.time / self.speed) if is_bounded else delta)

    def is_under_way(self):
        return self.status is not Status.DELAYED or self.time > max(self.timing.delay, 0)

    def writes_value(self):
        """One that is taken back to before its start shows that start."""
        return super().writes_value() or (self.has_begun and not self.is_under_way())

    def announce(self, delivery):
        self.note_start()
        if not self.is_overtaken(delivery):
            super().announce(delivery)

    def announce_end(self, progress, loops_before):
        self.note_start()
        super().announce_end(progress, loops_before)

    def note_start(self):
        had_begun, self.has_begun = self.has_begun, self.is_under_way()
        if self.has_begun and not had_begun:
            self.on_start()

    def on_start(self):
        if self.reports_start:
            self.listener.on("start")

    def write(self, progress):
        if not self.is_sequence:
            if self.is_under_way():
                self.target.read_start()
            return super().write(progress)
        interruptions, loops = self.interruptions, self.timeline.loops
        loop = min(self.completed_loops, loops - 1) if loops > 0 else self.completed_loops
        while self.shown_loop != loop and interruptions == self.interruptions:
            self.leave_loop(1 if loop > self.shown_loop else -1)
        return interruptions != self.interruptions or super().write(progress)

    def leave_loop(self, way):
        """Plays the children to the edge of the loop, so that no frame steps over one."""
        turns, interruptions = self.timing.loop_type is LoopType.YOYO, self.interruptions
        edge = float((way > 0) != (turns and self.shown_loop % 2 == 1))
        self.shown_loop += way
        self.target.write(edge)
        if not turns and interruptions == self.interruptions:
            with self.listener.world.muted():
                self.target.write(1 - edge)


class ProgramSequence(Sequence):
    #: The motion that plays it.
    owner = None
    reached = frozenset()

    def write(self, progress):
        """At either edge, even the children of no length are passed."""
        time = self.time_at(progress)
        if not 0 < progress < 1:
            time = 2 * self.length + 1 if progress >= 1 else BEFORE_THE_START
        interruptions = self.owner.interruptions
        for child in self.seeking_order(time):
            if interruptions == self.owner.interruptions and child in self.added:
                self.seek_child(child, time)

    def seek_child(self, child, time):
        """A child that waits is moved just once, as it is taken back. Another may be reading its target."""
        if self.has_started(child, time):
            self.reached |= {child.motion}
            super().seek_child(child, time)
        elif child.motion in self.reached:
            self.reached -= {child.motion}
            super().seek_child(child, time + BEFORE_THE_START)

    def remove(self, child):
        child.motion.drop()
        self.added.remove(child)

    def refresh(self):
        vars(self).pop("children", None)
        self.owner.timing.duration = self.owner.timeline.duration = self.duration()


class ProgramScheduler(Scheduler):
    def update(self, motion):
        if not motion.paused and (motion.is_playing or not motion.is_kept):
            motion.advance(self.delta_of(motion) * motion.direction)


class ProgramWorld(World):
    call = Call

    def __init__(self, parts, settings):
        super().__init__(parts, settings)
        self.targets, self.calls, self.uses, self.promises = {}, {}, set(), []
        self.is_muted = False

    @contextmanager
    def muted(self):
        """Only writes are reported."""
        was_muted, self.is_muted = self.is_muted, True
        yield
        self.is_muted = was_muted

    def take(self, step):
        name = step.get("motion")
        match step["op"]:
            case "use":
                self.uses.add(step["variant"])
            case "target":
                self.targets[name] = self.callbacks_of(step)
                self.targets[name].value = step["value"]
            case "call":
                self.calls[name] = self.call(self.callbacks_of(step))
            case "add":
                self.add(self.find(name).target, step["item"])
            case "remove":
                self.remove(self.find(name).target, self.find(step["child"]))
            case "reverse" if "negative-speed" in self.uses:
                self.find(name).set_speed(-self.find(name).speed)
            case "restart":
                if (motion := self.find(name)).status is Status.DISPOSED:
                    self.scheduler_of(step).add(motion)
                motion.restart()
            case "pause" | "resume" | "reverse" | "revert" as op:
                getattr(self.find(name), op)()
            case _:
                super().take(step)
        self.keep_promises()

    def run_frame(self, step):
        super().run_frame(step)
        self.keep_promises()

    def keep_promises(self):
        while self.promises:
            self.promises.pop(0)()

    def find(self, name):
        return self.calls.get(name) or super().find(name)

    def add(self, sequence, item):
        self.place(sequence, item)
        sequence.refresh()

    def remove(self, sequence, motion):
        for child in [child for child in sequence.added if child.motion is motion]:
            sequence.remove(child)
            sequence.refresh()

    def tween_of(self, step, callbacks):
        target = self.targets.get(step.get("writes_to"))
        tween = super().tween_of(step, target or callbacks)
        tween.before = target.value if target else step["from"]
        tween.must_read, tween.is_relative = step.get("reads_start"), step.get("relative")
        return tween

    def ease_of(self, step):
        if step["op"] == "create" and "keyframes" in self.uses:
            return super().ease_of(step | {"curve": _STRAIGHT_KEYS})
        if step["op"] == "create" and "spring" in self.uses:
            return self.eases.named("OutElastic")
        return super().ease_of(step)

    def start(self, step, motion):
        motion.reports_start = step.get("reports_start", False)
        motion.is_kept = motion.preserved = step.get("kept", False)
        if motion.is_sequence:
            motion.target.owner = motion
        super().start(step, motion)


PARTS = (ProgramCallbacks, ProgramTween, ProgramMotion, ProgramSequence, ProgramScheduler, ProgramWorld)
