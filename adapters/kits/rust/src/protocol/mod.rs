//! Adapter protocol 1 of motion-conformance. Keep this folder as it is: it knows nothing of your library.

// An adapter uses only what its library has.
#![allow(dead_code, unused_imports)]

mod events;
mod json;
mod reading;
mod steps;

use std::io::{self, BufRead, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};

pub use events::{CallbackError, Events, Fired, Refusal, Report, StepError};
use json::Json;
use reading::CaseStep;
pub use steps::*;

/// The motions of one case. A panic in it costs only that case.
pub trait World {
    fn new(events: Events) -> Self;
    fn perform(&mut self, step: &Step) -> Result<(), StepError>;
    fn frame(&mut self, frame: &Frame);
    /// By name, the state of each motion that is not inside a sequence. Asked for after every step.
    fn states(&self) -> Vec<(String, State)>;
}

#[derive(Clone, Debug, Default)]
pub struct Hello<'a> {
    pub name: &'a str,
    pub version: &'a str,
    pub features: &'a [&'a str],
    /// What the library cannot do of the baseline or of a declared feature, such as "delay".
    pub lacks: &'a [&'a str],
    /// The eases that the library has, if not all 31.
    pub eases: Option<&'a [&'a str]>,
    pub value_resolution: Option<f64>,
    pub time_resolution: Option<f64>,
    /// What the library does otherwise on purpose, such as "no-cancel-event".
    pub habits: &'a [&'a str],
    pub variants: &'a [Variant<'a>],
}

/// Another way in which the library spells the same steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variant<'a> {
    pub name: &'a str,
    /// What a case must have for it to matter: an op or a feature. It is "create" if not given.
    pub of: Option<&'a str>,
    pub lacks: &'a [&'a str],
    /// Variants of one group are never used together.
    pub group: &'a str,
    /// The value takes another path between the same ends in the same time.
    pub own_path: bool,
}

/// Give the fields that the hello declares.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub status: Option<Status>,
    pub time: Option<f64>,
    pub completed_loops: Option<i32>,
    pub active: Option<bool>,
    pub playing: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Scheduled,
    Delayed,
    Playing,
    Completed,
    Canceled,
    Disposed,
}

/// Answers requests until the input ends. Each case gets a new world.
pub fn serve<W: World>(input: impl BufRead, mut output: impl Write, hello: &Hello) -> io::Result<()> {
    let invalid = |why| io::Error::new(io::ErrorKind::InvalidData, why);
    for line in input.lines() {
        let line = line?;
        // A file that was saved on Windows may start with a byte order mark.
        let text = line.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            continue;
        }
        let request = Json::parse(text).map_err(invalid)?;
        let reply = match request.get::<String>("type").map_err(invalid)?.as_str() {
            "hello" => greet(hello),
            "case" => answer::<W>(&request.get::<String>("id").map_err(invalid)?, &request),
            _ => continue,
        };
        output.write_all(format!("{reply}\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

fn greet(hello: &Hello) -> Json {
    Json::object([
        ("type", "hello".into()),
        ("protocol", 1.0.into()),
        ("language", "Rust".into()),
        ("name", hello.name.into()),
        ("version", hello.version.into()),
        ("features", hello.features.into()),
        ("lacks", hello.lacks.into()),
        ("eases", hello.eases.into()),
        ("value_resolution", hello.value_resolution.into()),
        ("time_resolution", hello.time_resolution.into()),
        ("habits", hello.habits.into()),
        ("variants", hello.variants.into()),
    ])
}

fn answer<W: World>(id: &str, request: &Json) -> Json {
    let result = catch_unwind(AssertUnwindSafe(|| trace::<W>(request))).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(StepError::Failed(format!("panic: {}", message.unwrap_or("no message"))))
    });
    let (kind, content) = match result {
        Ok(entries) => ("trace", ("steps", Json::Array(entries))),
        Err(StepError::Unsupported(reason)) => ("unsupported", ("reason", Json::Text(reason))),
        Err(StepError::Failed(reason)) => ("error", ("reason", Json::Text(reason))),
        Err(StepError::Refused(_)) => unreachable!("a refusal goes into its step's entry"),
    };
    Json::object([("type", kind.into()), ("id", id.into()), content])
}

fn trace<W: World>(request: &Json) -> Result<Vec<Json>, StepError> {
    let steps: Vec<CaseStep> = request.get("steps").map_err(StepError::Failed)?;
    let events = Events::default();
    for step in &steps {
        if let CaseStep::Other(step) = step {
            events.expect(step);
        }
    }
    let mut world = W::new(events.clone());
    steps.iter().map(|step| entry(step, &mut world, &events)).collect()
}

fn entry(step: &CaseStep, world: &mut impl World, events: &Events) -> Result<Json, StepError> {
    let refusal = match step {
        CaseStep::Other(step) => events.attempt(step, |step| world.perform(step)),
        CaseStep::Tick { frame, frames } => {
            for index in 0..*frames {
                events.set_frame((*frames > 1).then_some(index));
                world.frame(frame);
            }
            events.set_frame(None);
            None
        }
    };
    let fired = events.take()?;
    let states = world.states().into_iter().map(|(name, state)| (name, state.to_json()));
    Ok(Json::object([("events", fired), ("error", refusal.into()), ("motions", Json::object(states))]))
}

impl From<Variant<'_>> for Json {
    fn from(variant: Variant) -> Json {
        Json::object([
            ("name", variant.name.into()),
            ("of", variant.of.into()),
            ("lacks", variant.lacks.into()),
            ("group", variant.group.into()),
            ("own_path", variant.own_path.into()),
        ])
    }
}

impl State {
    fn to_json(self) -> Json {
        Json::object([
            ("status", self.status.map(|status| Json::Text(format!("{status:?}"))).into()),
            ("time", self.time.into()),
            ("completed_loops", self.completed_loops.map(f64::from).into()),
            ("active", self.active.into()),
            ("playing", self.playing.into()),
        ])
    }
}
