format: 1
study: "hard"
note: "Our own example of an entry, from scripts/outside. It demands exact final counts, which some correct variants do not keep."
