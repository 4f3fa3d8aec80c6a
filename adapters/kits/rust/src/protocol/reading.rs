//! From JSON to steps.

use super::json::{FromJson, Json, Parsed};
use super::steps::*;

/// A step of a case. Only these can be ticks.
pub enum CaseStep {
    Tick { frame: Frame, frames: u32 },
    Other(Step),
}

impl FromJson for CaseStep {
    fn from_json(json: &Json) -> Parsed<CaseStep> {
        if json.get::<String>("op")? != "tick" {
            return Step::from_json(json).map(CaseStep::Other);
        }
        let frame =
            Frame { dt: json.get("dt")?, time_scale: json.get("time_scale")?, dispatcher: json.get("dispatcher")? };
        Ok(CaseStep::Tick { frame, frames: json.get("frames")? })
    }
}

impl FromJson for Step {
    fn from_json(json: &Json) -> Parsed<Step> {
        let op: String = json.get("op")?;
        if op == "use" {
            return Ok(Step::Use { variant: json.get("variant")? });
        }
        let motion = json.get("motion")?;
        Ok(match op.as_str() {
            "create" => Step::Create(Box::new(Create::from_json(json)?)),
            "sequence" => {
                Step::Sequence(Sequence { motion, items: json.get("items")?, timing: Timing::from_json(json)? })
            }
            "seek" => Step::Seek { motion, time: json.get("time")? },
            "set_speed" => Step::SetSpeed { motion, speed: json.get("speed")? },
            "preserve" => Step::Preserve { motion },
            "complete" => Step::Complete { motion },
            "cancel" => Step::Cancel { motion },
            "pause" => Step::Pause { motion },
            "resume" => Step::Resume { motion },
            "restart" => Step::Restart { motion },
            "reverse" => Step::Reverse { motion },
            "revert" => Step::Revert { motion },
            "target" => Step::Target { motion, value: json.get("value")? },
            "call" => Step::Call { motion, on: json.get_or("on", Vec::new())? },
            "add" => Step::Add { motion, item: json.get("item")? },
            "remove" => Step::Remove { motion, child: json.get("child")? },
            _ => return json.unexpected(),
        })
    }
}

impl FromJson for Create {
    fn from_json(json: &Json) -> Parsed<Create> {
        Ok(Create {
            motion: json.get("motion")?,
            kind: json.get("kind")?,
            from: json.get("from")?,
            to: json.get("to")?,
            duration: json.get("duration")?,
            timing: Timing::from_json(json)?,
            curve: json.get("curve")?,
            cancel_on_error: json.get_or("cancel_on_error", false)?,
            rounding: json.get_or("rounding", Rounding::ToEven)?,
            frequency: json.get_or("frequency", 0)?,
            damping_ratio: json.get_or("damping_ratio", 0.0)?,
            seed: json.get_or("seed", 0)?,
            rich_text: json.get_or("rich_text", false)?,
            scramble: json.get_or("scramble", Scramble::None)?,
            scramble_characters: json.get_or("scramble_characters", String::new())?,
            writes_to: json.get("writes_to")?,
            reads_start: json.get_or("reads_start", false)?,
            relative: json.get_or("relative", false)?,
        })
    }
}

impl FromJson for Timing {
    fn from_json(json: &Json) -> Parsed<Timing> {
        Ok(Timing {
            ease: json.get("ease")?,
            delay: json.get("delay")?,
            delay_type: json.get("delay_type")?,
            skip_values_during_delay: json.get("skip_values_during_delay")?,
            loops: json.get("loops")?,
            loop_type: json.get("loop_type")?,
            immediate_bind: json.get("immediate_bind")?,
            ignore_time_scale: json.get("ignore_time_scale")?,
            dispatcher: json.get("dispatcher")?,
            on: json.get_or("on", Vec::new())?,
            reports_start: json.get_or("reports_start", false)?,
            kept: json.get_or("kept", false)?,
        })
    }
}

impl FromJson for Item {
    fn from_json(json: &Json) -> Parsed<Item> {
        Ok(match json.get::<String>("place")?.as_str() {
            "append" => Item::Append { motion: json.get("motion")? },
            "join" => Item::Join { motion: json.get("motion")? },
            "insert" => Item::Insert { motion: json.get("motion")?, at: json.get("at")? },
            "interval" => Item::Interval { duration: json.get("duration")? },
            _ => return json.unexpected(),
        })
    }
}

impl FromJson for Reaction {
    fn from_json(json: &Json) -> Parsed<Reaction> {
        Ok(Reaction {
            event: json.get("event")?,
            nth: json.get("nth")?,
            steps: json.get("steps")?,
            throws: json.get("throws")?,
        })
    }
}

impl FromJson for CurveKey {
    fn from_json(json: &Json) -> Parsed<CurveKey> {
        Ok(CurveKey {
            time: json.get("time")?,
            value: json.get("value")?,
            in_tangent: json.get("in_tangent")?,
            out_tangent: json.get("out_tangent")?,
            in_weight: json.get("in_weight")?,
            out_weight: json.get("out_weight")?,
        })
    }
}

impl FromJson for Value {
    fn from_json(json: &Json) -> Parsed<Value> {
        match json {
            Json::Text(text) => Ok(Value::Text(text.clone())),
            Json::Array(_) => Vec::from_json(json).map(Value::Components),
            _ => f64::from_json(json).map(Value::Number),
        }
    }
}
