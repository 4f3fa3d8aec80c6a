//! Translates the suite's steps into calls on your library, and reports what the library does.

mod easing;
mod motion;
mod protocol;

use motion::{Motion, Options};
use protocol::{Create, Events, Frame, Hello, State, Step, StepError, World};

/// Made anew for each case. If your library keeps its motions in a global list, empty it in `Drop`.
struct Adapter {
    events: Events,
    motions: Vec<(String, Motion)>,
}

impl World for Adapter {
    fn new(events: Events) -> Self {
        Adapter { events, motions: Vec::new() }
    }

    // To add a step such as `Step::Seek`, add an arm.
    fn perform(&mut self, step: &Step) -> Result<(), StepError> {
        match step {
            Step::Create(create) => self.create(create),
            _ => return Err(StepError::Failed(format!("this adapter has no step '{}'", step.op()))),
        }
        Ok(())
    }

    fn frame(&mut self, frame: &Frame) {
        for (_, motion) in &mut self.motions {
            motion.update(frame.dt);
        }
    }

    // Give each field that the features declare: State { time: Some(…), ..State::default() } for "observe.time".
    fn states(&self) -> Vec<(String, State)> {
        self.motions.iter().map(|(name, _)| (name.clone(), State::default())).collect()
    }
}

impl Adapter {
    fn create(&mut self, step: &Create) {
        let (for_value, for_complete) = (self.events.of(&step.motion), self.events.of(&step.motion));
        let motion = Motion::start(Options {
            from: step.from.number(),
            to: step.to.number(),
            duration: step.duration,
            delay: step.timing.delay,
            loops: step.timing.loops,
            ease: easing::named(&step.timing.ease),
            // For the feature "callbacks", call react() on what these return.
            on_value: Box::new(move |value| drop(for_value.value(value))),
            on_complete: Box::new(move || drop(for_complete.complete())),
        });
        self.motions.push((step.motion.clone(), motion));
    }
}

fn main() -> std::io::Result<()> {
    let hello = Hello {
        name: "my-library",
        version: "0.1.0",
        // Name each feature as your library gains it, such as "seek" or "loop.Yoyo". Other cases are skipped.
        features: &[],
        ..Hello::default()
    };
    // Standard output belongs to the protocol. Log with eprintln!.
    protocol::serve::<Adapter>(std::io::stdin().lock(), std::io::stdout().lock(), &hello)
}
