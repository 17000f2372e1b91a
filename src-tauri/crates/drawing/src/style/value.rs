//! Turns a declared value into one that usvg reads: variables filled in, and colours as sRGB.

use std::str::FromStr;

use color::Srgb;
use cssparser::{Delimiter, ParseError, Parser, Token};

use super::{
    sheet::{opens_block, rest},
    variables::Variables,
};
use crate::budget::{Budget, Charge};

/// How deep variables and functions may lie within each other. A loop of variables ends here.
const DEEPEST: usize = 48;

/// Each property that holds a colour, with its initial value and whether it is inherited.
const COLOUR_PROPERTIES: [(&str, &str, bool); 7] = [
    ("fill", "black", true),
    ("stroke", "none", true),
    ("color", "black", true),
    ("stop-color", "black", false),
    ("flood-color", "black", false),
    ("lighting-color", "white", false),
    ("background-color", "transparent", false),
];

type Parsed<T> = Result<T, ParseError<()>>;

pub(super) struct Resolved {
    /// `None` if the declaration counts for nothing, so that the one before it holds.
    pub value: Option<String>,
    pub is_understood: bool,
}

pub(super) fn resolve(property: &str, declared: &str, variables: &Variables, budget: &Budget) -> Resolved {
    let is_coloured = property == "filter" || keyword(property, "initial").is_some();
    if !is_coloured && !has_variable(declared) {
        return Resolved { value: is_whole(declared).then(|| declared.to_owned()), is_understood: true };
    }
    let mut value = String::new();
    let rewriter = Rewriter { variables, is_dark: variables.is_dark, budget, depth: 0 };
    let is_written = rewriter.write(&mut Parser::new(declared), &mut value).is_ok();
    let value = keyword(property, value.trim()).unwrap_or(value.trim());
    if is_written && is_readable(property, value) && is_whole(value) {
        return Resolved { value: Some(value.to_owned()), is_understood: true };
    }
    // A browser finds a fault in a variable only after the declarations before it have lost.
    let unset = keyword(property, "unset").filter(|_| has_variable(declared));
    Resolved { value: unset.map(str::to_owned), is_understood: declared.is_empty() }
}

pub(super) fn has_variable(value: &str) -> bool {
    value
        .match_indices('(')
        .any(|(at, _)| value.get(at.saturating_sub(3)..at).is_some_and(|it| it.eq_ignore_ascii_case("var")))
}

/// Whether usvg reads the colours in this value, if it should have any.
pub(super) fn is_readable(property: &str, value: &str) -> bool {
    match property {
        "fill" | "stroke" => svgtypes::Paint::from_str(value).is_ok(),
        _ if matches!(value, "inherit" | "currentColor") => true,
        "filter" => svgtypes::FilterValueListParser::from(value).all(|filter| filter.is_ok()),
        "background-color" if value == "none" => true,
        _ if property.ends_with("color") && keyword(property, "initial").is_some() => {
            svgtypes::Color::from_str(value).is_ok()
        }
        _ => true,
    }
}

/// Whether usvg gets to the end of this value. If not, it drops the declarations after it too.
fn is_whole(value: &str) -> bool {
    simplecss::DeclarationTokenizer::from(format!("name:{value}").as_str())
        .next()
        .is_some_and(|it| it.value == value)
}

/// usvg's spelling of a keyword in a colour property.
fn keyword(property: &str, value: &str) -> Option<&'static str> {
    let &(_, initial, is_inherited) = COLOUR_PROPERTIES.iter().find(|(name, ..)| *name == property)?;
    match value.to_ascii_lowercase().as_str() {
        "none" => Some("none"),
        "inherit" => Some("inherit"),
        "unset" | "revert" if is_inherited => Some("inherit"),
        "unset" | "revert" | "initial" => Some(initial),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Rewriter<'a> {
    variables: &'a Variables,
    is_dark: bool,
    budget: &'a Budget,
    depth: usize,
}

impl Rewriter<'_> {
    fn write(self, input: &mut Parser, out: &mut String) -> Parsed<()> {
        if self.depth > DEEPEST {
            return Err(ParseError::unexpected_token());
        }
        let inner = Self { depth: self.depth + 1, ..self };
        loop {
            let start = input.position();
            let Ok(token) = input.next_including_whitespace_and_comments().cloned() else { return Ok(()) };
            let source = input.slice_from(start);
            self.spend(source.len())?;
            match token {
                Token::Function(name) => {
                    input.parse_nested_block(|arguments| {
                        inner.function(&name.to_ascii_lowercase(), arguments, out)
                    })?;
                }
                Token::Ident(word) if word.eq_ignore_ascii_case("currentColor") => {
                    out.push_str("currentColor");
                }
                Token::Comment(_) | Token::WhiteSpace(_) => out.push(' '),
                _ if opens_block(&token) => return Err(ParseError::unexpected_token()),
                _ => out.push_str(source),
            }
        }
    }

    fn function(self, name: &str, arguments: &mut Parser, out: &mut String) -> Parsed<()> {
        match name {
            "var" => self.variable(arguments, out),
            "light-dark" => {
                let light = arguments.parse_until_after(Delimiter::Comma, |it| Parsed::Ok(rest(it)))?;
                let dark = rest(arguments);
                self.spend(light.len() + dark.len())?;
                self.write(&mut Parser::new(if self.is_dark { dark } else { light }), out)
            }
            _ => {
                let mut call = format!("{name}(");
                self.write(arguments, &mut call)?;
                call.push(')');
                self.spend(call.len())?;
                out.push_str(&as_hex(&call).unwrap_or(call));
                Ok(())
            }
        }
    }

    fn variable(self, arguments: &mut Parser, out: &mut String) -> Parsed<()> {
        let name = arguments.expect_ident_cloned()?;
        let fallback = arguments.expect_comma().is_ok().then(|| rest(arguments));
        self.spend(self.variables.depth + fallback.map_or(0, str::len))?;
        if let Some((value, variables)) = self.variables.find(&name) {
            let start = out.len();
            self.spend(value.len())?;
            if (Self { variables, ..self }).write(&mut Parser::new(value), out).is_ok() {
                return Ok(());
            }
            out.truncate(start);
        }
        self.write(&mut Parser::new(fallback.ok_or_else(ParseError::unexpected_token)?), out)
    }

    /// The caller learns from the budget why the value failed.
    fn spend(self, steps: usize) -> Parsed<()> {
        self.budget.spend(Charge::Style, steps).map_err(|_| ParseError::unexpected_token())
    }
}

/// A colour outside sRGB is clipped to it, as browsers do.
fn as_hex(function: &str) -> Option<String> {
    Some(format!("{:x}", color::parse_color(function).ok()?.to_alpha_color::<Srgb>().to_rgba8()))
}
