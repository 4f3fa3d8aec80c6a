//! What a case asks for. Times are seconds, and the suite's specification has the meanings.

use super::json::{FromJson, Json, Parsed};

/// Any step but a tick.
#[derive(Clone, Debug)]
pub enum Step {
    Create(Box<Create>),
    Sequence(Sequence),
    Seek { motion: String, time: f64 },
    SetSpeed { motion: String, speed: f64 },
    Preserve { motion: String },
    Complete { motion: String },
    Cancel { motion: String },
    Pause { motion: String },
    Resume { motion: String },
    Restart { motion: String },
    Reverse { motion: String },
    Revert { motion: String },
    // Asks for one of the hello's variants, for the rest of the case.
    Use { variant: String },
    // Makes an object that holds a number, for motions to share.
    Target { motion: String, value: f64 },
    // Makes a child of no length, which fires `call` when its sequence gets to it.
    Call { motion: String, on: Vec<Reaction> },
    Add { motion: String, item: Item },
    Remove { motion: String, child: String },
}

/// One frame of a tick.
#[derive(Clone, Debug)]
pub struct Frame {
    pub dt: f64,
    pub time_scale: f64,
    /// None for the default one.
    pub dispatcher: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Create {
    pub motion: String,
    pub kind: Kind,
    pub from: Value,
    pub to: Value,
    pub duration: f64,
    pub timing: Timing,
    /// Takes the place of the ease.
    pub curve: Option<Vec<CurveKey>>,
    pub cancel_on_error: bool,
    /// Of an int or a long.
    pub rounding: Rounding,
    /// Of a punch or a shake.
    pub frequency: i32,
    pub damping_ratio: f64,
    /// Of a shake or a text.
    pub seed: u32,
    pub rich_text: bool,
    pub scramble: Scramble,
    /// The alphabet of `Scramble::Custom`.
    pub scramble_characters: String,
    /// The name of a target. Writes are reported under that name.
    pub writes_to: Option<String>,
    /// The start value is what the target holds when the motion begins. Do not pass `from` on.
    pub reads_start: bool,
    /// Give the library the end as an offset from the start.
    pub relative: bool,
}

#[derive(Clone, Debug)]
pub struct Sequence {
    pub motion: String,
    pub items: Vec<Item>,
    pub timing: Timing,
}

#[derive(Clone, Debug)]
pub enum Item {
    Append { motion: String },
    Join { motion: String },
    Insert { motion: String, at: f64 },
    Interval { duration: f64 },
}

#[derive(Clone, Debug)]
pub struct Timing {
    /// Such as "InOutQuad".
    pub ease: String,
    pub delay: f64,
    pub delay_type: DelayType,
    pub skip_values_during_delay: bool,
    /// The number of plays. Negative for a motion that never ends.
    pub loops: i32,
    pub loop_type: LoopType,
    pub immediate_bind: bool,
    pub ignore_time_scale: bool,
    /// None for the default one.
    pub dispatcher: Option<String>,
    /// `Fired::react` sees to these.
    pub on: Vec<Reaction>,
    /// Report `start` from the library's start callback.
    pub reports_start: bool,
    /// It may be restarted or sought after its end, so the library must not dispose of it.
    pub kept: bool,
}

/// At the nth firing of an event, its callback makes steps and may then fail.
#[derive(Clone, Debug)]
pub struct Reaction {
    pub event: String,
    pub nth: u32,
    pub steps: Vec<Step>,
    pub throws: bool,
}

/// A tangent may be infinite. A missing weight is a third.
#[derive(Clone, Copy, Debug)]
pub struct CurveKey {
    pub time: f64,
    pub value: f64,
    pub in_tangent: f64,
    pub out_tangent: f64,
    pub in_weight: Option<f64>,
    pub out_weight: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Also an int or a long, which is specified only as far as an f64 holds it.
    Number(f64),
    Components(Vec<f64>),
    Text(String),
}

/// An enum that is read from the protocol's word for each variant.
macro_rules! words {
    ($name:ident: $($variant:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl FromJson for $name {
            fn from_json(json: &Json) -> Parsed<Self> {
                let word = String::from_json(json)?;
                $(if word.eq_ignore_ascii_case(stringify!($variant)) { return Ok(Self::$variant); })*
                json.unexpected()
            }
        }
    };
}
words!(Kind: Float Double Int Long Vector Color Rect Quaternion Punch Shake Text);
words!(DelayType: FirstLoop EveryLoop);
words!(LoopType: Restart Flip Incremental Yoyo);
words!(Rounding: ToEven AwayFromZero ToZero ToPositiveInfinity ToNegativeInfinity);
words!(Scramble: None Uppercase Lowercase Numerals All Custom);

impl Step {
    pub fn op(&self) -> &'static str {
        match self {
            Step::Create(_) => "create",
            Step::Sequence(_) => "sequence",
            Step::Seek { .. } => "seek",
            Step::SetSpeed { .. } => "set_speed",
            Step::Preserve { .. } => "preserve",
            Step::Complete { .. } => "complete",
            Step::Cancel { .. } => "cancel",
            Step::Pause { .. } => "pause",
            Step::Resume { .. } => "resume",
            Step::Restart { .. } => "restart",
            Step::Reverse { .. } => "reverse",
            Step::Revert { .. } => "revert",
            Step::Use { .. } => "use",
            Step::Target { .. } => "target",
            Step::Call { .. } => "call",
            Step::Add { .. } => "add",
            Step::Remove { .. } => "remove",
        }
    }

    /// The motion that it makes or acts on. Empty for a `Use`.
    pub fn motion(&self) -> &str {
        match self {
            Step::Create(create) => &create.motion,
            Step::Sequence(Sequence { motion, .. })
            | Step::Seek { motion, .. }
            | Step::SetSpeed { motion, .. }
            | Step::Preserve { motion }
            | Step::Complete { motion }
            | Step::Cancel { motion }
            | Step::Pause { motion }
            | Step::Resume { motion }
            | Step::Restart { motion }
            | Step::Reverse { motion }
            | Step::Revert { motion }
            | Step::Target { motion, .. }
            | Step::Call { motion, .. }
            | Step::Add { motion, .. }
            | Step::Remove { motion, .. } => motion,
            Step::Use { .. } => "",
        }
    }

    pub fn timing(&self) -> Option<&Timing> {
        match self {
            Step::Create(create) => Some(&create.timing),
            Step::Sequence(sequence) => Some(&sequence.timing),
            _ => None,
        }
    }

    /// The reactions of the motion or the call that it makes. None if it makes neither.
    pub fn reactions(&self) -> Option<&[Reaction]> {
        match self {
            Step::Call { on, .. } => Some(on),
            _ => self.timing().map(|timing| &timing.on[..]),
        }
    }
}

impl Item {
    pub fn motion(&self) -> Option<&str> {
        match self {
            Item::Append { motion } | Item::Join { motion } | Item::Insert { motion, .. } => Some(motion),
            Item::Interval { .. } => None,
        }
    }
}

/// Each accessor panics for a value of another form, which costs only that case.
impl Value {
    pub fn number(&self) -> f64 {
        let Value::Number(number) = self else { panic!("{self:?} is no number") };
        *number
    }

    /// A single number counts as one component.
    pub fn components(&self) -> &[f64] {
        match self {
            Value::Number(number) => std::slice::from_ref(number),
            Value::Components(components) => components,
            Value::Text(_) => panic!("{self:?} has no components"),
        }
    }

    pub fn text(&self) -> &str {
        let Value::Text(text) = self else { panic!("{self:?} is no text") };
        text
    }
}
