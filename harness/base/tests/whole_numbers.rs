//! Whole numbers in each spelling, against the plain digits of the same number.

use crnbench_base::whole::{NotWhole, whole_number};

fn read(text: &str) -> Result<i128, NotWhole> {
    whole_number(text, 0..=u64::MAX.into())
}

#[test]
fn moving_the_point_changes_no_digit() {
    for number in [0, 7, 1200, 10_000_000, (1 << 53) + 1, u64::MAX] {
        let digits = number.to_string();
        for (at, places) in (0..digits.len()).map(|at| (at + 1, digits.len() - at - 1)) {
            let (whole, fraction) = digits.split_at(at);
            assert_eq!(read(&format!("{whole}.{fraction}e{places}")), Ok(number.into()));
            assert_eq!(read(&format!(" +{whole}{fraction}00E-2")), Ok(number.into()));
            assert_eq!(read(&format!("{whole}.{fraction}1e{places}")), Err(NotWhole::Malformed));
        }
    }
}

#[test]
fn what_is_no_whole_number_in_the_range_is_refused() {
    for text in ["", "_1", "1_", "1e", "inf", "NaN", "1e-1", "10M", "1 000", "é", "1e99999999999"] {
        assert_eq!(read(text), Err(NotWhole::Malformed), "{text}");
    }
    assert_eq!(read("-1e3"), Err(NotWhole::Below(0)));
    for text in ["18446744073709551616", "1e400", &"9".repeat(100)] {
        assert_eq!(read(text), Err(NotWhole::Above(u64::MAX.into())));
    }
    assert_eq!([read("0.000"), read("1000.000")], [Ok(0), Ok(1000)]);
}
