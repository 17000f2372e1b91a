//! Reads style sheets and `style` attributes with cssparser.

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Delimiter, ParseError, Parser, ParserState,
    QualifiedRuleParser, RuleBodyItemParser, RuleBodyParser, StyleSheetParser, Token, parse_important,
};
use roxmltree::{Document, Node};

use super::select::ROOT_SELECTOR;

type Parsed<T> = Result<T, ParseError<()>>;

pub(super) struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
}

impl Declaration {
    pub fn new(name: &str, value: &str) -> Self {
        let name = if name.starts_with("--") { name.to_owned() } else { name.to_ascii_lowercase() };
        Self { name, value: value.trim().to_owned(), is_important: false }
    }
}

pub(super) struct Rule {
    pub selectors: Vec<String>,
    pub declarations: Vec<Declaration>,
}

/// The rules that apply on a screen in light mode, in the order of the file.
pub(super) struct Sheet {
    pub rules: Vec<Rule>,
    /// False if a rule that might have applied was left out.
    pub is_complete: bool,
}

pub(super) fn read_all(xml: &Document) -> Sheet {
    let mut sheet = Sheet { rules: Vec::new(), is_complete: true };
    let is_css = |node: &Node| {
        node.attribute("type").is_none_or(|it| it.is_empty() || it.eq_ignore_ascii_case("text/css"))
    };
    for style in xml.descendants().filter(|node| node.has_tag_name("style")).filter(is_css) {
        if sheet.is_met(style.attribute("media").unwrap_or_default()) {
            let text: String = style.children().filter(Node::is_text).filter_map(|it| it.text()).collect();
            sheet.read(&mut Parser::new(&text));
        }
    }
    sheet
}

pub(super) fn read_declarations(text: &str) -> Vec<Declaration> {
    RuleBodyParser::new(&mut Parser::new(text), &mut Block::default()).flatten().collect()
}

impl Sheet {
    fn read(&mut self, input: &mut Parser) {
        let faults = StyleSheetParser::new(input, self).filter(Result::is_err).count();
        self.is_complete &= faults == 0;
    }

    /// Whether a list of media queries holds. A portrait is shown at many sizes, so none is assumed.
    fn is_met(&mut self, queries: &str) -> bool {
        let queries = queries.split_whitespace().collect::<String>().to_ascii_lowercase();
        queries.split(',').any(|query| {
            let (is_negated, query) = query.strip_prefix("not").map_or((false, query), |rest| (true, rest));
            let terms = query.trim_start_matches("only").split("and").map(|term| match term {
                "" | "all" | "screen" | "(prefers-color-scheme:light)" => Some(true),
                "print" | "(prefers-color-scheme:dark)" | "(forced-colors:active)" => Some(false),
                "(prefers-reduced-motion)" | "(prefers-reduced-motion:reduce)" => Some(false),
                "(prefers-reduced-motion:no-preference)" => Some(true),
                _ => None,
            });
            let terms = Vec::from_iter(terms);
            let (fails, is_unknown) = (terms.contains(&Some(false)), terms.contains(&None));
            self.is_complete &= fails || !is_unknown;
            (fails || !is_unknown) && fails == is_negated
        })
    }
}

/// All the text that is left, without the comments around it.
pub(super) fn rest<'i>(input: &mut Parser<'i>) -> &'i str {
    input.skip_whitespace();
    let start = input.position();
    loop {
        let text = input.slice_from(start);
        let is_block = match input.next() {
            Ok(token) => opens_block(token),
            Err(_) => return text,
        };
        if is_block {
            // It fails for leaving the block unread, and passes it all the same.
            let _ = input.parse_nested_block(|_| Parsed::Ok(()));
        }
    }
}

pub(super) fn opens_block(token: &Token) -> bool {
    matches!(
        token,
        Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock
    )
}

impl<'i> QualifiedRuleParser<'i> for Sheet {
    type Prelude = Vec<String>;
    type QualifiedRule = ();
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<Vec<String>> {
        input.parse_comma_separated(|selector| Ok(rest(selector).replace(":root", ROOT_SELECTOR)))
    }

    fn parse_block(&mut self, selectors: Vec<String>, _: &ParserState, input: &mut Parser<'i>) -> Parsed<()> {
        let mut block = Block::default();
        let declarations = RuleBodyParser::new(input, &mut block).flatten().collect();
        self.is_complete &= !block.has_nested_rule;
        self.rules.push(Rule { selectors, declarations });
        Ok(())
    }
}

impl<'i> AtRuleParser<'i> for Sheet {
    /// Whether the rules inside apply.
    type Prelude = bool;
    type AtRule = ();
    type Error = ();

    fn parse_prelude(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>) -> Parsed<bool> {
        let condition = rest(input);
        match name.to_ascii_lowercase().as_str() {
            "media" => Ok(self.is_met(condition)),
            // Drawings ask for what today's browsers have, as a guard against older ones.
            "supports" => Ok(!condition.starts_with("not")),
            "layer" => Ok(true),
            "font-face" | "namespace" | "page" | "keyframes" | "-webkit-keyframes" => Ok(false),
            _ => Err(ParseError::unexpected_token()),
        }
    }

    fn rule_without_block(&mut self, _: bool, _: &ParserState) -> Result<(), ()> {
        Ok(())
    }

    fn parse_block(&mut self, applies: bool, _: &ParserState, input: &mut Parser<'i>) -> Parsed<()> {
        if applies {
            self.read(input);
        }
        rest(input);
        Ok(())
    }
}

/// Reads the declarations of one rule or one element.
#[derive(Default)]
struct Block {
    has_nested_rule: bool,
}

impl<'i> DeclarationParser<'i> for Block {
    type Declaration = Declaration;
    type Error = ();

    fn parse_value(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
        _: &ParserState,
    ) -> Parsed<Declaration> {
        let value = input.parse_until_before(Delimiter::Bang, |value| Parsed::Ok(rest(value)))?;
        Ok(Declaration {
            is_important: input.try_parse(parse_important).is_ok(),
            ..Declaration::new(&name, value)
        })
    }
}

impl<'i> QualifiedRuleParser<'i> for Block {
    type Prelude = ();
    type QualifiedRule = Declaration;
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<()> {
        rest(input);
        Ok(())
    }

    fn parse_block(&mut self, (): (), _: &ParserState, _: &mut Parser<'i>) -> Parsed<Declaration> {
        self.has_nested_rule = true;
        Err(ParseError::unexpected_token())
    }
}

impl<'i> AtRuleParser<'i> for Block {
    type Prelude = ();
    type AtRule = Declaration;
    type Error = ();

    fn parse_prelude(&mut self, _: CowRcStr<'i>, _: &mut Parser<'i>) -> Parsed<()> {
        self.has_nested_rule = true;
        Err(ParseError::unexpected_token())
    }
}

impl RuleBodyItemParser<'_, Declaration, ()> for Block {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        true
    }
}
