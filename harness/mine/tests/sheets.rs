//! Traces as people save them.

use crnbench_base::Source;
use crnbench_mine::SampleTable;

const CLEAN: &str = "x,total,b\n1,-20,[1 2]\n3,4,[]\n5,6,null\n";

fn parse(text: &str, like: Option<&SampleTable>) -> Result<SampleTable, String> {
    let source = Source::decode("t.csv".to_owned(), text.as_bytes()).unwrap();
    SampleTable::parse(&source, like).map_err(|why| why.to_string())
}

#[test]
fn a_saved_file_reads_as_the_clean_one() {
    for text in [
        "\u{feff}x,total,b\r\n1,-20,[1 2]\r\n3,4,[]\r\n5,6,null",
        "sep=;\nx;total;b\n1,0;-20,00;[1,2]\n3;4;[]\n5;6;NULL\n",
        "x\ttotal\tb\n1\t−20\t[1, 2]\n3\t4\t[]\n5\t6\tnull\n",
        "Run of 3 May,,,\n,,,\n\n x , total ,b,\n1.0, -20 ,\"[1, 2]\",\n,,,\n\n+3,4,[ ],\n# note\n5,6,null,\n",
        "# x,total,b\nTRUE,-2.00E+01,[1 2]\n3e+00,4,[]\n5,6,null\n",
        ",x,total,b\n0,1,-20,[1 2]\n1,3,4,[]\n2,5,6,null\n",
    ] {
        assert_eq!(parse(text, None), parse(CLEAN, None), "{text}");
    }
    let clean = parse(CLEAN, None).unwrap();
    assert_eq!(clean.len(), 3);
    assert_eq!(parse("b,x,total\n[1 2],1,-20\n[],3,4\nnull,5,6\n", Some(&clean)), Ok(clean));
}

#[test]
fn a_bad_cell_is_named_by_row_and_column() {
    for (text, expected) in [
        ("x,y\n1,2\n\n\n3,abc\n", "t.csv:5: row 5, column 2 (y): `abc` is not a whole number"),
        ("x,y\n1.5,2\n3,4\n", "row 2, column 1 (x): `1.5`"),
        ("x;y\n1;2.000\n", "row 2, column 2 (y): `2.000`"),
        ("x,y\n1,2\n3\n", "row 3, column 2 (y): the cell is empty"),
        ("x,y\n1,2\n3,[4]\n", "row 3, column 2 (y): `[4]` is not a whole number"),
        ("x,y\n1,9007199254740993\n", "not within 2^53"),
        ("x,y\n1,2\n1,2\n3,4,5\n", "row 4 has 3 cells, and the header 2"),
        ("x,b\n1,[1,2]\n2,[3,4]\n", "row 2 has 3 cells"),
        ("1,2\n3,4\n", "row 1, column 1: expected the name of a variable"),
        ("x,y\n1,2\n#N/A,3\n", "row 3, column 1 (x): `#N/A`"),
        ("x,y\n1,1.23457E+11\n", "`1.23457E+11`"),
        ("x,x\n1,2\n", "the name `x` is there twice"),
        ("x,y\n", "has a header and no samples"),
        ("\n", "is empty"),
    ] {
        let message = parse(text, None).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn a_mutant_has_the_variables_of_the_trace() {
    let like = parse("count,y\n1,2\n", None).unwrap();
    for (text, expected) in [
        ("cuont,y\n1,2\n", "did you mean `count`?"),
        ("count\n1\n", "has no column `y`"),
        ("count,y\n[1],2\n", "row 2, column 1 (count)"),
    ] {
        assert!(parse(text, Some(&like)).unwrap_err().contains(expected), "{text}");
    }
}
