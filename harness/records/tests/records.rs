//! Replay commands and the count of false alarms.

use crnbench_records::{Outcome, ReplayCommand, VerifierAnswer, false_alarms};

#[test]
fn a_shell_reads_a_replay_command_as_the_words_it_was_made_of() {
    let command = ReplayCommand {
        subject: "my subjects/a".into(),
        fault: Some("f1".into()),
        techniques: vec!["<b>; rm '$x'".into()],
        until: Some(10.0),
        ..ReplayCommand::default()
    };
    let words = shlex::split(&command.to_shell().unwrap()).unwrap();
    assert_eq!(words.join("|"), "crnbench|test|my subjects/a|--fault|f1|--technique|<b>; rm '$x'|--until|10");
    assert_eq!(ReplayCommand { subject: "\0".into(), ..command }.to_shell(), None);
}

#[test]
fn only_a_failure_or_an_accusation_is_a_false_alarm() {
    assert_eq!(false_alarms(Outcome::ALL, None), 1);
    let alarms = VerifierAnswer::ALL.into_iter().filter(|answer| false_alarms([], Some(*answer)) == 1);
    assert_eq!(Vec::from_iter(alarms), [VerifierAnswer::Wrong, VerifierAnswer::BadWitness]);
}
