//! A stand-in for your library's eases. Each family is given by its In form.

use std::f64::consts::{PI, TAU};

pub type Ease = Box<dyn Fn(f64) -> f64>;

pub fn named(name: &str) -> Ease {
    if let Some(family) = name.strip_prefix("InOut") {
        let half = half_of(family);
        Box::new(move |x| if x < 0.5 { half(2.0 * x) / 2.0 } else { 1.0 - half(2.0 - 2.0 * x) / 2.0 })
    } else if let Some(family) = name.strip_prefix("Out") {
        let ease_in = in_form(family);
        Box::new(move |x| 1.0 - ease_in(1.0 - x))
    } else {
        Box::new(in_form(name.strip_prefix("In").unwrap_or(name)))
    }
}

fn in_form(family: &str) -> fn(f64) -> f64 {
    match family {
        "Linear" => |x| x,
        "Sine" => |x| 1.0 - (PI * x / 2.0).cos(),
        "Quad" => |x| x.powi(2),
        "Cubic" => |x| x.powi(3),
        "Quart" => |x| x.powi(4),
        "Quint" => |x| x.powi(5),
        "Expo" => |x| if x == 0.0 { 0.0 } else { (10.0 * x - 10.0).exp2() },
        "Circ" => |x| 1.0 - (1.0 - x * x).sqrt(),
        "Back" => |x| back(x, 1.70158),
        "Elastic" => |x| elastic(x, 10.75, 3.0),
        "Bounce" => bounce,
        _ => panic!("there is no family of eases named {family}"),
    }
}

/// The In form that InOut is made of, which for two families has other constants.
fn half_of(family: &str) -> fn(f64) -> f64 {
    match family {
        "Back" => |x| back(x, 1.70158 * 1.525),
        "Elastic" => |x| elastic(x, 11.125, 4.5),
        _ => in_form(family),
    }
}

fn back(x: f64, overshoot: f64) -> f64 {
    (overshoot + 1.0) * x.powi(3) - overshoot * x.powi(2)
}

fn elastic(x: f64, shift: f64, period: f64) -> f64 {
    if x == 0.0 || x == 1.0 {
        return x;
    }
    -(10.0 * x - 10.0).exp2() * ((10.0 * x - shift) * TAU / period).sin()
}

fn bounce(x: f64) -> f64 {
    match 2.75 * (1.0 - x) {
        fall if fall < 1.0 => 1.0 - fall.powi(2),
        fall if fall < 2.0 => 1.0 / 4.0 - (fall - 1.5).powi(2),
        fall if fall < 2.5 => 1.0 / 16.0 - (fall - 2.25).powi(2),
        fall => 1.0 / 64.0 - (fall - 2.625).powi(2),
    }
}
