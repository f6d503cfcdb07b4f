// What the views of localization and of repair share.

const methodPairs = (isOwn) => {
  const stored = tables.get("method-comparison");
  const parts = stored?.parts.map((it) => ({
    ...it,
    rows: it.rows.filter((row) => isOwn(row[it.header.indexOf("Success")])),
  }));
  return (
    parts?.[0].rows.length > 0 &&
    section("The methods in pairs", storedTable("method-comparison", { firstRows: 10 }, { ...stored, parts }))
  );
};

/** Gives the cell that names the fault of an attempt. Only a fault of the study's own list has a view. */
async function faultNamer() {
  const faults = new Map((await part("faults")).map((it) => [faultKey(it.subject, it.id), it]));
  return (row) => {
    const fault = faults.get(faultKey(row.subject, row.fault));
    const isListed =
      fault &&
      ("edits" in row
        ? editsOf(row) === fault.edits
        : ["counted", "functional", "real"].includes(row.fault_set));
    return { ...fullFaultCell(row.subject, row.fault), ...(!isListed && { href: null }) };
  };
}
