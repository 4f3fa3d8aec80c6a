"""Which motions of a case can affect one another. This is read off its steps, without playing them."""

from collections.abc import Hashable, Iterable

from .model import Case, Create, Sequence, Step, Tick, Timing, Trigger, all_steps, child_names
from .rules.state import Store, store_of


class Links:
    def __init__(self, case: Case) -> None:
        made = _creations(case.steps)
        self.has_callbacks = any(step.on for step in made)
        if self.has_callbacks:
            made = _creations(all_steps(made))
        self.motion_count = len(made)
        self.has_unscaled = self.has_random_values = False
        #: By motion, the target that it names.
        self.shared_targets: dict[str, str] = {}
        for step in made:
            self.has_unscaled |= step.ignore_time_scale
            if isinstance(step, Create):
                self.has_random_values |= step.kind in ("shake", "text")
                if step.target is not None:
                    self.shared_targets[step.motion] = step.target
        self.created_by_callbacks: set[str] = set()
        #: The motions that a callback creates, and that write as they are created.
        self.writing_at_creation: set[str] = set()
        #: The motions that some callback makes a step on.
        self.steered: set[str] = set()
        #: By motion, the events with which it, or something inside it, can reach out to other motions.
        self.triggers: dict[str, set[Trigger]] = {}
        #: The motions whose events can change a motion that is already there, or a shared target.
        self.steering: set[str] = set(self.shared_targets)
        #: Stores of named dispatchers that a callback may be the first to use. When it does matters to all in them.
        self._contested: set[Store] = set()
        if self.has_callbacks or self.shared_targets:
            self._read(case, made)

    def _read(self, case: Case, made: list[Create | Sequence]) -> None:
        own = {id(step) for step in case.steps}
        self.created_by_callbacks = {step.motion for step in made if id(step) not in own}
        self.writing_at_creation = {
            s.motion for s in made if id(s) not in own and isinstance(s, Create) and s.immediate_bind
        }
        firsts = {store_of(step): step for step in reversed(made)}
        self._contested = {
            store for store, step in firsts.items() if store[0] is not None and id(step) not in own
        }
        self.triggers = {name: {"value"} for name in self.shared_targets}
        for step in made:
            for reaction in step.on:
                if reaction.steps:
                    self.triggers.setdefault(step.motion, set()).add(reaction.event)
                if named := {name for each in reaction.steps for name in _names_used(each)}:
                    self.steered |= named
                if named or any(each.motion in self.shared_targets for each in reaction.steps):
                    self.steering.add(step.motion)
        children = {step.motion: child_names(step) for step in made if isinstance(step, Sequence)}
        while self._pass_outwards(children):
            pass

    def _pass_outwards(self, children: dict[str, list[str]]) -> bool:
        """What holds for a child holds for its sequence. Says whether that changed anything."""
        changed = False
        for sequence, names in children.items():
            inside = {event for name in names for event in self.triggers.get(name, ())}
            if not inside <= self.triggers.get(sequence, set()):
                self.triggers[sequence] = inside | self.triggers.get(sequence, set())
                changed = True
            if sequence not in self.steering and not self.steering.isdisjoint(names):
                self.steering.add(sequence)
                changed = True
        return changed

    def is_linked(self, tie: Hashable) -> bool:
        return (
            not isinstance(tie, str)
            or tie in self.triggers
            or tie in self.steered
            or tie in self.created_by_callbacks
        )

    def ties_of(self, step: Create | Sequence) -> list[Hashable]:
        """All that a step ties its motion to: the names of motions, and keys for what motions can share."""
        if not self.triggers:
            return [step.motion, *_names_used(step)]
        ties: list[Hashable] = []
        for each in all_steps([step]):
            assert not isinstance(each, Tick)
            ties += [each.motion, *_names_used(each)]
            if each.motion in self.shared_targets:
                ties.append(("target", self.shared_targets[each.motion]))
            if self._contested and isinstance(each, Create | Sequence) and store_of(each) in self._contested:
                ties.append(store_of(each))
        return ties

    def related(self, case: Case, *names: str) -> set[Hashable]:
        """These motions, and everything that is tied to them by any chain of steps."""
        tied = [self.ties_of(step) for step in _creations(case.steps)]
        by_key: dict[Hashable, list[int]] = {}
        for index, ties in enumerate(tied):
            for key in ties:
                by_key.setdefault(key, []).append(index)
        found: set[Hashable] = set()
        reached: list[Hashable] = [*names]
        while reached:
            found.add(key := reached.pop())
            for index in by_key.pop(key, ()):
                reached += tied[index]
                tied[index] = []
        return found


def _creations(steps: Iterable[Step]) -> list[Create | Sequence]:
    return [step for step in steps if isinstance(step, Timing)]


def _names_used(step: Step) -> Iterable[str]:
    """The motions that must be there already."""
    if isinstance(step, Sequence):
        return child_names(step)
    return () if isinstance(step, (Create, Tick)) else (step.motion,)
