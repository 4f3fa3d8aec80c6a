//! The echo adapter that test_kit_protocols.py describes, on the Rust kit.

mod protocol;

use protocol::*;

struct Echo(Events);

impl Echo {
    fn react(&mut self, fired: Fired) {
        if let Err(error) = fired.react(|step| self.perform(step)) {
            self.0.error(&error);
        }
    }

    fn say(&mut self, motion: &str, value: impl Into<Value>) {
        self.react(self.0.of(motion).value(value));
    }

    fn timing(&mut self, name: &str, timing: &Timing) {
        let dispatcher = timing.dispatcher.as_deref().unwrap_or("default");
        self.say(name, format!("{} {:?} {:?} {dispatcher}", timing.ease, timing.delay_type, timing.loop_type));
        let [skip, bind, ignore] =
            [timing.skip_values_during_delay, timing.immediate_bind, timing.ignore_time_scale].map(f64::from);
        self.say(name, [timing.delay, timing.loops.into(), skip, bind, ignore]);
        if timing.reports_start || timing.kept {
            self.say(name, [timing.reports_start, timing.kept].map(f64::from));
        }
    }

    fn create(&mut self, name: &str, step: &Create) {
        self.timing(name, &step.timing);
        self.say(name, format!("{:?}", step.kind).to_lowercase());
        self.say(name, step.from.clone());
        self.say(name, step.to.clone());
        self.say(name, [step.duration, step.cancel_on_error.into()]);
        if let Some(target) = &step.writes_to {
            self.say(target, [step.reads_start, step.relative].map(f64::from));
        }
        match step.kind {
            Kind::Long => self.say(name, format!("{:?}", step.rounding)),
            Kind::Shake => self.say(name, [step.frequency.into(), step.damping_ratio, step.seed.into()]),
            Kind::Text => {
                self.say(name, format!("{:?} {}", step.scramble, step.scramble_characters));
                self.say(name, [step.rich_text.into(), step.seed]);
            }
            _ => {}
        }
        for key in step.curve.iter().flatten() {
            let [into, out] = [key.in_weight, key.out_weight].map(|weight| weight.unwrap_or(-1.0));
            self.say(name, vec![key.time, key.value, key.in_tangent * 2.0, key.out_tangent * 2.0, into, out]);
        }
    }

    fn item(&mut self, name: &str, item: &Item) {
        match item {
            Item::Append { motion } => self.say(name, format!("append {motion}")),
            Item::Join { motion } => self.say(name, format!("join {motion}")),
            Item::Insert { motion, at } => {
                self.say(name, format!("insert {motion}"));
                self.say(name, *at);
            }
            Item::Interval { duration } => {
                self.say(name, "interval ");
                self.say(name, *duration);
            }
        }
    }
}

impl World for Echo {
    fn new(events: Events) -> Self {
        Echo(events)
    }

    fn perform(&mut self, step: &Step) -> Result<(), StepError> {
        let (name, report) = (step.motion(), self.0.of(step.motion()));
        match step {
            Step::Create(create) => self.create(name, create),
            Step::Sequence(sequence) => {
                self.timing(name, &sequence.timing);
                sequence.items.iter().for_each(|item| self.item(name, item));
            }
            Step::Seek { time, .. } => self.say(name, *time),
            Step::SetSpeed { speed, .. } => {
                self.say(name, *speed);
                self.react(report.looped(Some(2)));
                self.react(report.looped(None));
            }
            Step::Preserve { .. } if name == "unsupported" => return Err(StepError::Unsupported("no way".into())),
            Step::Preserve { .. } => return Err(StepError::Refused(Refusal::InSequence)),
            Step::Complete { .. } => self.react(report.complete()),
            Step::Cancel { .. } => self.react(report.cancel()),
            Step::Use { variant } => self.say("use", variant.as_str()),
            Step::Target { value, .. } => self.say(name, *value),
            Step::Add { item: Item::Insert { motion, at }, .. } => self.say(motion, *at),
            Step::Remove { child, .. } => self.say(name, child.as_str()),
            Step::Restart { .. } => self.react(report.start()),
            Step::Resume { .. } => self.react(report.call()),
            _ => self.say(name, step.op()),
        }
        Ok(())
    }

    fn frame(&mut self, frame: &Frame) {
        self.say(frame.dispatcher.as_deref().unwrap_or("default"), [frame.dt, frame.time_scale]);
    }

    fn states(&self) -> Vec<(String, State)> {
        let (status, active, playing) = (Some(Status::Delayed), Some(true), Some(false));
        let full = State { status, time: Some(0.5), completed_loops: Some(3), active, playing };
        vec![("full".into(), full), ("bare".into(), State::default())]
    }
}

fn main() -> std::io::Result<()> {
    let hello = Hello {
        name: "echo",
        version: "1",
        features: &["callbacks"],
        lacks: &["delay"],
        eases: Some(&["Linear"]),
        value_resolution: Some(0.5),
        time_resolution: Some(0.25),
        habits: &["chain"],
        variants: &[Variant { name: "keys", of: Some("seek"), lacks: &["ease"], group: "values", own_path: true }],
    };
    serve::<Echo>(std::io::stdin().lock(), std::io::stdout().lock(), &hello)
}
