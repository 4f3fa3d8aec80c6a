//! A stand-in for your library: the least that a motion must do.

use crate::easing::Ease;

pub struct Options {
    pub from: f64,
    pub to: f64,
    pub duration: f64,
    pub delay: f64,
    /// Negative for a motion that never ends.
    pub loops: i32,
    pub ease: Ease,
    pub on_value: Box<dyn Fn(f64)>,
    pub on_complete: Box<dyn Fn()>,
}

pub struct Motion {
    options: Options,
    time: f64,
    completed: bool,
}

impl Motion {
    pub fn start(options: Options) -> Motion {
        let motion = Motion { options, time: 0.0, completed: false };
        motion.write(0.0);
        motion
    }

    pub fn update(&mut self, dt: f64) {
        let Options { duration, delay, loops, .. } = self.options;
        if self.completed {
            return;
        }
        self.time += dt;
        let elapsed = self.time - delay;
        if elapsed < 0.0 {
            return;
        }

        // The position comes from the total time alone, so a long frame can cross any number of loops.
        let (t, past_the_end) = if duration > 0.0 {
            let index = (elapsed / duration).floor();
            (((elapsed - index * duration) / duration).clamp(0.0, 1.0), index >= f64::from(loops))
        } else {
            (0.0, elapsed > 0.0)
        };

        self.completed = past_the_end && loops >= 0;
        self.write(if self.completed { 1.0 } else { t });
        if self.completed {
            (self.options.on_complete)();
        }
    }

    fn write(&self, t: f64) {
        let Options { from, to, ease, on_value, .. } = &self.options;
        on_value(from + ease(t) * (to - from));
    }
}
