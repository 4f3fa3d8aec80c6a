//! As much JSON as the protocol needs.

use std::fmt::{self, Display, Formatter, Write};

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// The error says what is wrong with a request.
pub type Parsed<T> = Result<T, String>;

impl Json {
    /// Leaves out the fields that are null.
    pub fn object<K: Into<String>>(fields: impl IntoIterator<Item = (K, Json)>) -> Json {
        let given = fields.into_iter().filter(|(_, value)| *value != Json::Null);
        Json::Object(given.map(|(key, value)| (key.into(), value)).collect())
    }

    pub fn parse(text: &str) -> Parsed<Json> {
        let mut parser = Parser { rest: text };
        let document = parser.value()?;
        match parser.rest.trim() {
            "" => Ok(document),
            _ => Err(expected("the end of the line")),
        }
    }

    /// A field that is missing counts as null.
    pub fn get<T: FromJson>(&self, key: &str) -> Parsed<T> {
        let found = match self {
            Json::Object(fields) => fields.iter().find(|(name, _)| name == key),
            _ => None,
        };
        T::from_json(found.map_or(&Json::Null, |(_, value)| value)).map_err(|why| format!("{key}: {why}"))
    }

    pub fn get_or<T: FromJson>(&self, key: &str, default: T) -> Parsed<T> {
        Ok(self.get::<Option<T>>(key)?.unwrap_or(default))
    }

    pub fn unexpected<T>(&self) -> Parsed<T> {
        Err(format!("unexpected {self}"))
    }
}

pub trait FromJson: Sized {
    fn from_json(json: &Json) -> Parsed<Self>;
}

impl FromJson for bool {
    fn from_json(json: &Json) -> Parsed<bool> {
        match json {
            Json::Flag(flag) => Ok(*flag),
            _ => json.unexpected(),
        }
    }
}

impl FromJson for f64 {
    fn from_json(json: &Json) -> Parsed<f64> {
        match json {
            Json::Number(number) => Ok(*number),
            Json::Text(text) if text == "Infinity" => Ok(f64::INFINITY),
            Json::Text(text) if text == "-Infinity" => Ok(f64::NEG_INFINITY),
            _ => json.unexpected(),
        }
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl FromJson for $type {
            fn from_json(json: &Json) -> Parsed<$type> {
                let number = f64::from_json(json)?;
                if f64::from(number as $type) == number { Ok(number as $type) } else { json.unexpected() }
            }
        }
    )*};
}
whole_numbers!(i32, u32);

impl FromJson for String {
    fn from_json(json: &Json) -> Parsed<String> {
        match json {
            Json::Text(text) => Ok(text.clone()),
            _ => json.unexpected(),
        }
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(json: &Json) -> Parsed<Vec<T>> {
        match json {
            Json::Array(items) => items.iter().map(T::from_json).collect(),
            _ => json.unexpected(),
        }
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(json: &Json) -> Parsed<Option<T>> {
        match json {
            Json::Null => Ok(None),
            _ => T::from_json(json).map(Some),
        }
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Json {
        Json::Text(text.to_owned())
    }
}

impl From<f64> for Json {
    fn from(number: f64) -> Json {
        Json::Number(number)
    }
}

impl From<bool> for Json {
    fn from(flag: bool) -> Json {
        Json::Flag(flag)
    }
}

impl<T: Into<Json> + Copy> From<&[T]> for Json {
    fn from(items: &[T]) -> Json {
        Json::Array(items.iter().map(|&item| item.into()).collect())
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Json {
        value.map_or(Json::Null, Into::into)
    }
}

impl Display for Json {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Json::Null => out.write_str("null"),
            Json::Flag(flag) => write!(out, "{flag}"),
            Json::Number(number) => write_number(*number, out),
            Json::Text(text) => write_text(text, out),
            Json::Array(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", if index > 0 { "," } else { "" })?;
                }
                out.write_char(']')
            }
            Json::Object(fields) => {
                out.write_char('{')?;
                for (index, (key, value)) in fields.iter().enumerate() {
                    out.write_str(if index > 0 { "," } else { "" })?;
                    write_text(key, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn write_number(number: f64, out: &mut Formatter) -> fmt::Result {
    if number.is_nan() {
        write_text("NaN", out)
    } else if number.is_infinite() {
        write_text(if number > 0.0 { "Infinity" } else { "-Infinity" }, out)
    } else if number.fract() == 0.0 && number.abs() < 1e16 {
        // A count must have no decimal point.
        write!(out, "{number}")
    } else {
        write!(out, "{number:?}")
    }
}

fn write_text(text: &str, out: &mut Formatter) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(out, "\\{character}")?,
            '\0'..='\x1f' => write!(out, "\\u{:04x}", u32::from(character))?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}

fn expected(what: &str) -> String {
    format!("bad JSON: expected {what}")
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn value(&mut self) -> Parsed<Json> {
        Ok(if self.take("{") {
            Json::Object(self.members("}", Self::field)?)
        } else if self.take("[") {
            Json::Array(self.members("]", Self::value)?)
        } else if self.take("\"") {
            Json::Text(self.rest_of_string()?)
        } else if self.take("true") {
            Json::Flag(true)
        } else if self.take("false") {
            Json::Flag(false)
        } else if self.take("null") {
            Json::Null
        } else {
            let end = self.rest.find(|c| !"+-.0123456789Ee".contains(c)).unwrap_or(self.rest.len());
            let (digits, rest) = self.rest.split_at(end);
            self.rest = rest;
            Json::Number(digits.parse().map_err(|_| expected("a value"))?)
        })
    }

    fn members<T>(&mut self, closing: &str, member: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut members = Vec::new();
        while !self.take(closing) {
            if !members.is_empty() {
                self.require(",")?;
            }
            members.push(member(self)?);
        }
        Ok(members)
    }

    fn field(&mut self) -> Parsed<(String, Json)> {
        self.require("\"")?;
        let key = self.rest_of_string()?;
        self.require(":")?;
        Ok((key, self.value()?))
    }

    fn rest_of_string(&mut self) -> Parsed<String> {
        // UTF-16, since one character may come as two escapes.
        let mut units = Vec::new();
        loop {
            match self.next()? {
                '"' => return Ok(String::from_utf16_lossy(&units)),
                '\\' => units.push(self.escape()?),
                character => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn escape(&mut self) -> Parsed<u16> {
        Ok(match self.next()? {
            'b' => 0x08,
            'f' => 0x0c,
            'n' => 0x0a,
            'r' => 0x0d,
            't' => 0x09,
            'u' => {
                let digits = (0..4).map(|_| self.next()).collect::<Parsed<String>>()?;
                u16::from_str_radix(&digits, 16).map_err(|_| expected("four hexadecimal digits"))?
            }
            itself => itself as u16,
        })
    }

    fn next(&mut self) -> Parsed<char> {
        let character = self.rest.chars().next().ok_or_else(|| expected("more"))?;
        self.rest = &self.rest[character.len_utf8()..];
        Ok(character)
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, token: &str) -> Parsed<()> {
        self.take(token).then_some(()).ok_or_else(|| expected(token))
    }
}
