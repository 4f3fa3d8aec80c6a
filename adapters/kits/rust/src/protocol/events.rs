//! Reporting what the library fires, and making the steps that a case wants its callbacks to make.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::json::Json;
use super::steps::{Item, Reaction, Step, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Gone,
    Finished,
    InSequence,
    Infinite,
    Running,
}

#[derive(Clone, Debug)]
pub enum StepError {
    /// The library refused the step. The case goes on.
    Refused(Refusal),
    /// The library cannot express the case, for this reason.
    Unsupported(String),
    /// The library or the adapter broke down.
    Failed(String),
}

/// The case wants this callback to fail.
#[derive(Clone, Debug)]
pub struct CallbackError {
    pub motion: String,
}

/// Collects what the library fires during a case. A clone reports to the same place.
#[derive(Clone, Default)]
pub struct Events(Rc<RefCell<Log>>);

#[derive(Default)]
struct Log {
    fired: Vec<Json>,
    frame: Option<u32>,
    callbacks: HashMap<String, Callbacks>,
    /// The motions that a later step or a callback is yet to make.
    unmade: HashSet<String>,
    /// What went wrong in a callback's step. It ends the case once the library has returned.
    fault: Option<StepError>,
}

struct Callbacks {
    reactions: Vec<Reaction>,
    counts: HashMap<&'static str, u32>,
    creating: bool,
}

/// Reports the events of one motion.
#[derive(Clone)]
pub struct Report {
    events: Events,
    motion: String,
}

/// An event that has been reported, with what its callback is to do.
pub struct Fired {
    report: Report,
    reaction: Option<Reaction>,
}

impl Events {
    pub fn of(&self, motion: &str) -> Report {
        Report { events: self.clone(), motion: motion.to_owned() }
    }

    /// For the library's handler of errors in callbacks.
    pub fn error(&self, error: &CallbackError) {
        self.of(&error.motion).fire("error", None);
    }

    /// Makes a step. Gives the protocol's word for the reason if the library refused it.
    pub(super) fn attempt(
        &self,
        step: &Step,
        perform: impl FnOnce(&Step) -> Result<(), StepError>,
    ) -> Option<&'static str> {
        if self.0.borrow_mut().needs_unmade(step) {
            // The library ran a callback too early, or never. That is the difference to report, not this step.
            return None;
        }
        let reactions = step.reactions().map(<[Reaction]>::to_vec).filter(|on| !on.is_empty());
        let has_reactions = reactions.is_some();
        if let Some(reactions) = reactions {
            let callbacks = Callbacks { reactions, counts: HashMap::new(), creating: true };
            self.0.borrow_mut().callbacks.insert(step.motion().to_owned(), callbacks);
        }
        let result = perform(step);
        let mut log = self.0.borrow_mut();
        if let Some(callbacks) = log.callbacks.get_mut(step.motion()).filter(|_| has_reactions) {
            callbacks.creating = false;
        }
        match result.err()? {
            StepError::Refused(Refusal::Gone) => Some("gone"),
            StepError::Refused(Refusal::Finished) => Some("finished"),
            StepError::Refused(Refusal::InSequence) => Some("in_sequence"),
            StepError::Refused(Refusal::Infinite) => Some("infinite"),
            StepError::Refused(Refusal::Running) => Some("running"),
            fault => {
                log.fault.get_or_insert(fault);
                None
            }
        }
    }

    /// Takes note of what a later step of the case will make.
    pub(super) fn expect(&self, step: &Step) {
        if step.reactions().is_some() {
            self.0.borrow_mut().unmade.insert(step.motion().to_owned());
        }
    }

    pub(super) fn set_frame(&self, frame: Option<u32>) {
        self.0.borrow_mut().frame = frame;
    }

    /// The events since the last call, unless a step broke down meanwhile.
    pub(super) fn take(&self) -> Result<Json, StepError> {
        let mut log = self.0.borrow_mut();
        let fired = Json::Array(std::mem::take(&mut log.fired));
        log.fault.take().map_or(Ok(fired), Err)
    }
}

impl Report {
    /// Takes a number, an array, slice or Vec of components, or a text.
    pub fn value(&self, value: impl Into<Value>) -> Fired {
        let value = match value.into() {
            Value::Number(number) => Json::Number(number),
            Value::Components(components) => components[..].into(),
            Value::Text(text) => Json::Text(text),
        };
        self.fire("value", Some(("value", value)))
    }

    /// The `loop` event, with the count of completed loops if the library gives one.
    pub fn looped(&self, loops: Option<i32>) -> Fired {
        self.fire("loop", Some(("loops", loops.map(f64::from).into())))
    }

    pub fn complete(&self) -> Fired {
        self.fire("complete", None)
    }

    pub fn cancel(&self) -> Fired {
        self.fire("cancel", None)
    }

    pub fn start(&self) -> Fired {
        self.fire("start", None)
    }

    pub fn call(&self) -> Fired {
        self.fire("call", None)
    }

    fn fire(&self, event: &'static str, field: Option<(&str, Json)>) -> Fired {
        let mut log = self.events.0.borrow_mut();
        let frame = log.frame.map(f64::from).into();
        let fields = [("motion", self.motion.as_str().into()), ("event", event.into()), ("frame", frame)];
        log.fired.push(Json::object(fields.into_iter().chain(field)));
        let reaction = log.callbacks.get_mut(&self.motion).and_then(|callbacks| callbacks.count(event));
        Fired { report: self.clone(), reaction }
    }
}

impl Log {
    /// Takes note of what the step makes, and says whether it names a motion that is yet to be made.
    fn needs_unmade(&mut self, step: &Step) -> bool {
        if step.reactions().is_some() {
            self.unmade.remove(step.motion());
        }
        self.await_callbacks_of(step);
        if let Step::Sequence(sequence) = step {
            if sequence.items.iter().filter_map(Item::motion).any(|child| self.unmade.contains(child)) {
                self.unmade.insert(sequence.motion.clone());
            }
        }
        let child = match step {
            Step::Add { item, .. } => item.motion(),
            Step::Remove { child, .. } => Some(child.as_str()),
            _ => None,
        };
        self.unmade.contains(step.motion()) || child.is_some_and(|child| self.unmade.contains(child))
    }

    fn await_callbacks_of(&mut self, step: &Step) {
        let reactions = step.reactions().into_iter().flatten();
        for made in reactions.flat_map(|reaction| &reaction.steps).filter(|inner| inner.reactions().is_some()) {
            self.unmade.insert(made.motion().to_owned());
            self.await_callbacks_of(made);
        }
    }
}

impl Callbacks {
    /// Counts a firing, and gives the reaction that it sets off.
    fn count(&mut self, event: &'static str) -> Option<Reaction> {
        // The write at creation sets off nothing, and is not counted.
        if self.creating && event == "value" {
            return None;
        }
        let nth = self.counts.entry(event).or_default();
        *nth += 1;
        self.reactions.iter().find(|reaction| reaction.event == event && reaction.nth == *nth).cloned()
    }
}

impl Fired {
    /// Makes the callback's steps through `perform`. An error means that the callback is then to fail.
    pub fn react(mut self, mut perform: impl FnMut(&Step) -> Result<(), StepError>) -> Result<(), CallbackError> {
        let Some(reaction) = self.reaction.take() else { return Ok(()) };
        let events = &self.report.events;
        for step in &reaction.steps {
            if let Some(reason) = events.attempt(step, &mut perform) {
                events.of(step.motion()).fire("refused", Some(("error", reason.into())));
            }
        }
        if reaction.throws {
            return Err(CallbackError { motion: self.report.motion.clone() });
        }
        Ok(())
    }
}

impl Drop for Fired {
    // Otherwise the library would be blamed for the steps that were never made.
    fn drop(&mut self) {
        if let Some(Reaction { event, .. }) = &self.reaction {
            let why = format!("the adapter did not call react() on the {event} event of '{}'", self.report.motion);
            self.report.events.0.borrow_mut().fault.get_or_insert(StepError::Failed(why));
        }
    }
}

macro_rules! values_from {
    ($($type:ty => $convert:expr),* $(,)?) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Value {
                $convert(value)
            }
        }
    )*};
}
values_from! {
    f64 => Value::Number,
    f32 => |number| Value::Number(f64::from(number)),
    i32 => |number| Value::Number(f64::from(number)),
    i64 => |number| Value::Number(number as f64),
    String => Value::Text,
    &str => |text: &str| Value::Text(text.to_owned()),
}

impl<T: Into<f64> + Copy> From<&[T]> for Value {
    fn from(components: &[T]) -> Value {
        Value::Components(components.iter().map(|&component| component.into()).collect())
    }
}

impl<T: Into<f64> + Copy, const N: usize> From<[T; N]> for Value {
    fn from(components: [T; N]) -> Value {
        components[..].into()
    }
}

impl<T: Into<f64> + Copy> From<Vec<T>> for Value {
    fn from(components: Vec<T>) -> Value {
        components[..].into()
    }
}
