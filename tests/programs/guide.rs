//! `yatzy guide`.

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn the_guide_is_text_json_and_a_page_in_which_names_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.write("ours.toml", "title = '</title><b>'\nmode = 'forced'\nbox.twos.name = '<i>&'");
    let line = "yatzy guide --rules ours.toml --filled ones=3 --rolls-left 1";
    let text = sandbox.text(&format!("{line} --html guide.html"));
    assert_has(&text, "Filled: Ones (3). Rolls left this turn: 1.");
    assert_has(&text, "1  Write 10 in <i>&");
    let page = sandbox.read("guide.html");
    assert_has(&page, "Write 10 in &lt;i&gt;&amp;");
    assert_has(&page, "aria-label=\"2 2 2 2\"");
    assert!(!page.contains("<b>") && !page.contains("<i>"));

    let json: serde_json::Value = serde_json::from_str(&sandbox.text(&format!("{line} --json"))).unwrap();
    let keeps: Vec<String> = json["options"].as_array().unwrap().iter().map(|it| it["keep"].to_string()).collect();
    assert_eq!(keeps, ["null", "[2,2,2,2]", "[2,2,2]", "[2,2]", "[2]", "[]"]);
}

#[test]
fn dice_and_a_page_over_the_sheet_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("game.csv", "Box,A\nOnes,3\n");
    for (flags, cause) in [("--dice 66451", "yatzy advise"), ("--sheet game.csv --html game.csv", "--sheet")] {
        let run = sandbox.run(&format!("yatzy guide --mode forced {flags}"));
        assert_eq!(run.status, Some(2));
        assert_has(&run.err, cause);
    }
    assert_eq!(sandbox.read("game.csv"), "Box,A\nOnes,3\n");
}

#[test]
fn the_whole_guide_has_both_lists_the_prices_and_what_to_give_up() {
    let sandbox = Sandbox::new();
    sandbox.write("ours.toml", "lower = ['chance', 'yatzy']\nbox.chance.name = '<i>&'");
    let line = "yatzy guide --whole --rules ours.toml --open chance,yatzy";
    let text = sandbox.text(&format!("{line} --html guide.html"));
    let page = sandbox.read("guide.html");
    for part in ["Rolls left: 2", "Rolls left: 1", "where to write", "to you: Yatzy,", "20,000"] {
        assert_has(&text, part);
        assert_has(&page, part);
    }
    assert_has(&page, "<td>&lt;i&gt;&amp;</td>");
    assert!(!page.contains("<i>"));

    let json = sandbox.json(line);
    assert_eq!(json["zero_order"], serde_json::json!(["yatzy", "chance"]));
    assert_eq!((&json["lists"][0]["options"], &json["lists"][1]["rolls_left"]), (&json["options"], &1.into()));
    assert_has(&text, &format!("{:.1}", json["alone"]["remaining"].as_f64().unwrap()));
}
