//! Category-partition frames, with the constraints of the test specification language (TSL).

use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Source};
use crnbench_network::Model;
use crnbench_property::{Guard, Interval, Truth, Vocabulary, Which};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

const MAX_FRAMES: usize = 10_000;
const MAX_CATEGORIES: usize = 100;

pub(crate) type Categories = IndexMap<String, IndexMap<String, yaml::Spanned<WireChoice>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WireChoice {
    #[serde(rename = "where")]
    constraint: Option<Text>,
    /// A property that holds in the rest of a frame that takes this choice.
    property: Option<Text>,
    #[serde(rename = "if")]
    selector: Option<Text>,
    /// A single choice makes one frame of its own, and joins no other.
    #[serde(default)]
    single: bool,
}

/// A choice from each category that applies. One input is drawn for it.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The choices, such as `size=small`.
    pub choices: Vec<String>,
    pub constraints: Vec<Guard>,
    properties: Vec<String>,
}

/// The single frames, then the product of the other choices with the last category changing fastest.
pub(crate) fn frames(
    source: &Source,
    categories: &Categories,
    names: &Vocabulary,
) -> Result<Vec<Frame>, Diagnostic> {
    let too_many = || {
        let limits =
            format!("a subject may have at most {MAX_CATEGORIES} categories and {MAX_FRAMES} frames");
        Diagnostic::in_file(&source.name, limits)
    };
    if categories.len() > MAX_CATEGORIES {
        return Err(too_many());
    }
    let (mut singles, mut product, mut declared) = (Vec::new(), vec![Frame::default()], Vec::<&Text>::new());
    for (category, choices) in categories {
        let mut extended = vec![Vec::new(); product.len()];
        let mut count = 0;
        for (name, spanned) in choices {
            let choice = &spanned.value;
            let constraint =
                choice.constraint.as_ref().map(|text| source_guard(source, text, names)).transpose()?;
            let with = |mut frame: Frame| {
                frame.choices.push(format!("{category}={name}"));
                frame.constraints.extend(constraint.clone());
                frame.properties.extend(choice.property.iter().map(|property| property.value.clone()));
                frame
            };
            if choice.single {
                if choice.selector.is_some() || choice.property.is_some() {
                    return Err(yaml::at(
                        source,
                        spanned,
                        "a choice with `single: true` is combined with no other, so it takes no `if` or `property`",
                    ));
                }
                singles.push(with(Frame::default()));
                continue;
            }
            let before = count;
            for (frame, list) in product.iter().zip(&mut extended) {
                if choice
                    .selector
                    .as_ref()
                    .map_or(Ok(true), |text| selects(source, text, &declared, frame))?
                {
                    list.push(with(frame.clone()));
                    count += 1;
                }
            }
            if count == before {
                return Err(yaml::at(source, spanned, format!("the `if` of `{name}` holds in no frame")));
            } else if count + singles.len() > MAX_FRAMES {
                return Err(too_many());
            }
        }
        // A category with no choice that applies is left out of the frame.
        let or_unchanged =
            |(frame, list): (Frame, Vec<Frame>)| if list.is_empty() { vec![frame] } else { list };
        product = product.into_iter().zip(extended).flat_map(or_unchanged).collect();
        declared.extend(choices.values().filter_map(|choice| choice.value.property.as_ref()));
    }
    product.retain(|frame| !frame.choices.is_empty() || singles.is_empty());
    singles.extend(product);
    if singles.len() > MAX_FRAMES { Err(too_many()) } else { Ok(singles) }
}

/// A guard on one input.
pub(crate) fn source_guard(source: &Source, text: &Text, names: &Vocabulary) -> Result<Guard, Diagnostic> {
    let guard = yaml::within(source, text, |text| names.guard(text))?;
    if guard.species(Which::FollowUp).next().is_some() {
        return Err(yaml::at(
            source,
            text,
            "only a test's guard can have primed names, which stand for a follow-up input",
        ));
    }
    Ok(guard)
}

/// Reads an `if` as a guard in which each property of an earlier category is defined as true or false.
fn selects(source: &Source, selector: &Text, declared: &[&Text], frame: &Frame) -> Result<bool, Diagnostic> {
    let nothing = Model::default();
    let mut names = Vocabulary::new(&nothing);
    for property in declared.iter().unique_by(|property| &property.value) {
        let holds = frame.properties.contains(&property.value).to_string();
        names.define(&property.value, &holds).map_err(|problem| yaml::at(source, property, problem.cause))?;
    }
    let guard = yaml::within(source, selector, |text| names.guard(text))?;
    Ok(guard.truth(|_, _| Interval::ANY) == Ok(Truth::True))
}
