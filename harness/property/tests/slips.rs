//! Operators that are written as other languages have them.

use crnbench_base::Source;
use crnbench_network::text;
use crnbench_property::Vocabulary;

fn refusal(network: &str, property: &str) -> String {
    let network = text::parse(&Source::new("m.crn", network)).unwrap();
    Vocabulary::new(&network).property(property).unwrap_err().to_string()
}

#[test]
fn a_slip_is_shown_the_right_form_whether_or_not_a_species_has_the_operators_name() {
    for (property, advice) in [
        ("G(Y > 0 implies Y > 1)", "write `->` for `implies`"),
        ("G(Y^2 < 5)", "write `Y * Y`"),
        ("F>10(Y > 0)", "write `F>=10(p)`"),
        ("G(Y > 0 -> G < 2.5 (Y > 1))", "write `G<=2.5(p)`"),
        ("P>=0.9 [F<10 (Y > 0)]", "write `F<=10(p)`"),
        ("Y > 0 U<5 Y > 1", "write `p U<=5 q`"),
        ("F Y > 0", "round brackets, as in `F(p)`"),
        ("X Y > 0", "round brackets, as in `X(p)`"),
        ("G[Y > 0]", "round brackets, as in `G(p)`"),
        ("F[1, 2] Y > 0", "round brackets, as in `F[1, 2](p)`"),
        ("F(0, 10)(Y > 0)", "`F[5, 10](p)`"),
        ("G[0..10](Y > 0)", "`G[5, 10](p)`"),
        ("F<=T(Y > 0)", "`F<=10(p)`"),
        ("(Y > 0) U[5] (Y > 1)", "`p U[5, 10] q`"),
        ("U(Y > 0, Y > 1)", "`p U q`"),
        ("X<=5(Y > 0)", "takes no time bound"),
        ("FG<=5(Y > 0)", "takes no time bound"),
        ("GF(Y > 0)", "`G(F(...))`"),
        ("P>0.9 (F(Y > 0))", "`P>=0.9 [p]`"),
        ("P>=90% [F(Y > 0)]", "`P>=0.9 [p]`"),
        ("P(F(Y > 0)) > 0.9", "`P>=0.9 [p]`"),
        ("P=? [F Y > 0]", "leave out `P=?`"),
        ("Y > 0 and Y < 3", "write `&&`"),
        ("not Y > 0", "write `!`"),
        ("mean Y > 1", "`mean[X]`"),
    ] {
        for network in ["A -> Y", "F + G + U -> X + P + Y"] {
            let message = refusal(network, property);
            assert!(message.contains(advice), "{property}: {message}");
        }
    }
}

#[test]
fn a_sound_operator_is_not_blamed_for_a_mistake_beside_it() {
    for property in [
        "F<=10(Q > 0)",
        "Y > 0 U<=5 Q > 0",
        "Y > 0 U Q > 0",
        "P>=0.9 [Q > 0]",
        "G[1, 2](Q > 0)",
        "X(Q > 0)",
        "F > Q",
        "F > min(Q, 1)",
        "F[0] > Q",
        "F > 3 U Q > 0",
        "F != Q",
    ] {
        assert!(refusal("F -> Y", property).starts_with("unknown species `Q`"), "{property}");
    }
    assert_eq!(refusal("X -> Y", "X > 0 Y > 0"), "expected an operator, found `Y`");
    assert!(refusal("X -> Y", "F<10 Y > 0").contains("write `F<=10(p)`"));
    for property in ["X > 0", "X[0] > 1", "P > 3 && Y > 0", "G < min(Y, 1)"] {
        assert!(refusal("A -> Y", property).starts_with("unknown species"), "{property}");
    }
}
