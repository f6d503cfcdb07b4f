use crate::Expression;

/// Assignments that take place whenever a condition turns from false to true.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub label: String,
    pub trigger: Expression,
    /// The formulas that the trigger compares the time with. It reads the time in no other way.
    pub deadlines: Vec<Expression>,
    /// What the trigger counts as just before time 0.
    pub initially_true: bool,
    /// Whether it takes place even if a simultaneous event makes the trigger false again.
    pub persistent: bool,
    /// Whether the new values are computed before any simultaneous event takes place.
    pub values_from_trigger: bool,
    /// Each place in the state that it sets, with the new value.
    pub assignments: Vec<(usize, Expression)>,
}
