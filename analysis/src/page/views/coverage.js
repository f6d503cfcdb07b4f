// How much of each network the tests exercise.

function coverageView() {
  return [
    heading("How much of each network do the tests exercise?"),
    storedTable("coverage", { adjust: barsIn("reactions", "races", "boundaries", "encounters") }),
    section("Does coverage predict detection?", storedLines("prediction"), storedTable("prediction")),
  ];
}
