//! `sokoban letslogic`, against a mock on this machine.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::support::letslogic::{KEY, Mock, Trouble, site_level};
use crate::support::{Home, ONE_PUSH, ROOM, Run, TWO_WAYS, files_below};

fn run_with(home: &Home, variables: &[(&str, &str)], arguments: &str) -> Run {
    let mut command = home.sokoban();
    command.arg("letslogic").args(arguments.split(' ')).envs(variables.iter().copied());
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!out.contains(KEY) && !err.contains(KEY), "{out}{err}");
    Run { status: output.status.code().unwrap(), out, err }
}

fn run(home: &Home, site: &Mock, arguments: &str) -> Run {
    run_with(home, &[("LETSLOGIC_URL", &site.url), ("LETSLOGIC_KEY", KEY)], arguments)
}

/// As if the player had found it, or with that note, had been helped to it.
fn solve(home: &Home, board: &str, note: &str, lurd: &str) {
    let text = format!("{board}\nPlayer's solution{note}\n{lurd}\n");
    assert_eq!(home.run_with_input("import -", text.as_bytes()).status, 0);
}

fn with_collection() -> (Home, Mock) {
    let (home, site) = (Home::new(), Mock::start());
    assert_eq!(run(&home, &site, "get 7").status, 0);
    (home, site)
}

#[test]
fn the_collections_are_listed_and_the_key_goes_only_in_the_body() {
    let (home, site) = (Home::new(), Mock::start());
    let rows = run(&home, &site, "list --json").rows();
    assert_eq!(
        rows[0],
        json!({ "id": 7, "title": "Small rooms", "author": "The tests", "levels": 2 })
    );
    assert_eq!(rows[1]["title"], "仓库 <i>{ $x }</i>");
    let [request] = &site.requests()[..] else { panic!("one request") };
    assert!(request.head.starts_with("POST /api/v1/collections ") && !request.head.contains(KEY));
    assert!(request.head.contains("application/x-www-form-urlencoded"));
    assert_eq!(request.body, format!("key={KEY}"));
}

#[test]
fn a_collection_becomes_an_ordinary_pack_that_keeps_its_ids() {
    let (home, site) = with_collection();
    let exported = home.run("export small-rooms").out;
    assert!(exported.contains(&format!("Roomy\n\n{ROOM}ID: 501\n")), "{exported}");
    assert!(exported.contains(&format!("两条路\n\n{TWO_WAYS}ID: 502\n")), "{exported}");
    assert!(exported.contains("Author: The tests") && exported.contains("Two <b>small</b> rooms."));
    assert_eq!(run(&home, &site, "get 7 --json").rows()[0]["added"], false);
}

#[test]
fn the_ids_are_kept_when_the_player_has_the_boards_without_them() {
    let (home, site) = (Home::new(), Mock::start());
    let text = format!("{ROOM}\nPlayer's solution\nRR\n\n{TWO_WAYS}");
    home.run_with_input("import -", text.as_bytes());
    assert_eq!(run(&home, &site, "get 7 --json").rows()[0]["added"], true);
    run(&home, &site, "submit");
    assert_eq!(site.solutions(), ["501 RR"]);
}

#[test]
fn the_sites_text_cannot_add_levels_solutions_or_commands_for_a_terminal() {
    let (home, site) = (Home::new(), Mock::start());
    let sly = format!("x\u{1b}[2J\nComment-End:\nID: 9\n{ONE_PUSH}\nPlayer's solution\nR");
    let mut level = site_level(501, &sly, ROOM);
    level["author"] = sly.clone().into();
    let list =
        json!([{ "id": 7, "title": "../../up", "author": sly, "description": sly, "levels": 1 }]);
    site.expect(
        [list.clone(), list, json!([level])].map(|body| Trouble::Reply(200, body.to_string())),
    );
    assert!(!run(&home, &site, "list").out.contains('\u{1b}'));
    let row = &run(&home, &site, "get 7 --json").rows()[0];
    assert_eq!(
        (&row["levels"], &row["merged"], &row["unclaimed"]),
        (&json!(1), &json!(0), &json!(0))
    );
    assert_eq!(files_below(&home.data().join("packs")).len(), 1);
    solve(&home, ROOM, "", "RR");
    run(&home, &site, "submit");
    assert_eq!(site.solutions(), ["501 RR"]);
}

#[test]
fn a_map_that_cannot_be_read_costs_only_its_level() {
    for (change, cause) in [
        (json!({ "map": "11111" }), "has length 5, but should have 8 x 4 digits"),
        (json!({ "width": u64::MAX }), "should have"),
        (json!({ "map": "1".repeat(31) + "8" }), "digits 0 to 7"),
        (json!({ "map": "", "width": 0 }), "blank"),
    ] {
        let (home, site, mut bad) = (Home::new(), Mock::start(), site_level(502, "Bad", TWO_WAYS));
        bad.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let levels = json!([site_level(501, "Good", ROOM), bad]).to_string();
        site.expect([Trouble::Reply(200, "[]".into()), Trouble::Reply(200, levels)]);
        let got = run(&home, &site, "get 7 --json");
        assert!(
            got.status == 1 && got.err.contains("level 502") && got.err.contains(cause),
            "{}",
            got.err
        );
        assert_eq!(
            (&got.rows()[0]["pack"], &got.rows()[0]["levels"]),
            (&json!("LetsLogic 7"), &json!(1))
        );
    }
}

#[test]
fn only_own_bests_are_sent_and_none_twice() {
    let (home, site) = with_collection();
    solve(&home, ROOM, "", "udRR");
    solve(&home, ROOM, " (helped)", "RR");
    solve(&home, TWO_WAYS, " (helped)", "RllL");
    home.run_with_input("import -", format!("{TWO_WAYS}\nSolution\nRllL\n").as_bytes());
    let rows = run(&home, &site, "submit --json").rows();
    let wanted = json!({
        "id": 501, "title": "Roomy", "status": "accepted", "rank_moves": 4, "rank_pushes": 2,
        "error": null, "moves": 4, "pushes": 2, "result": "Well done!",
    });
    assert_eq!(rows, [wanted]);
    assert_eq!(run(&home, &site, "submit small-rooms").out, "0 solutions sent\n");
    solve(&home, ROOM, "", "RR");
    run(&home, &site, "submit");
    assert_eq!(site.solutions(), ["501 udRR", "501 RR"]);
}

#[test]
fn the_bests_by_moves_and_by_pushes_both_go_from_a_file_that_has_its_ids() {
    let (home, site) = (Home::new(), Mock::start());
    solve(&home, ROOM, "", "drUluRRurD");
    solve(&home, ROOM, "", "udududududRR");
    home.write("theirs.sok", format!("{ROOM}\nTitle: Mine\nid:  501 \n").replace('\n', "\r\n"));
    home.write("plain.sok", ROOM);
    assert_eq!(run(&home, &site, "submit theirs.sok").status, 0);
    assert_eq!(site.solutions(), ["501 drUluRRurD", "501 udududududRR"]);
    let plain = run(&home, &site, "submit plain.sok");
    assert!(plain.status == 1 && plain.err.contains("no level has an `ID:` line"));
}

#[test]
fn a_backup_knows_what_was_sent_but_not_the_key() {
    let (home, site) = with_collection();
    home.write(".config/sokoban/letslogic-key.txt", format!("\u{feff} {KEY}\r\n"));
    solve(&home, ROOM, "", "RR");
    assert_eq!(run_with(&home, &[("LETSLOGIC_URL", &site.url)], "submit").status, 0);
    home.run("backup all.zip");
    let bytes = std::fs::read(home.path().join("all.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
    for index in 0..zip.len() {
        let mut text = String::new();
        zip.by_index(index).unwrap().read_to_string(&mut text).unwrap();
        assert!(!text.contains(KEY));
    }
    let other = Home::new();
    assert_eq!(other.run_with_input("restore -", &bytes).status, 0);
    assert_eq!(run(&other, &site, "submit").status, 0);
    assert_eq!(site.solutions(), ["501 RR"]);
}

#[test]
fn a_locked_site_is_tried_again() {
    let (home, site) = (Home::new(), Mock::start());
    site.expect([
        Trouble::error("API Locked"),
        Trouble::Reply(429, r#"{"error":"API Locked, wait"}"#.into()),
    ]);
    assert_eq!((run(&home, &site, "list --json").rows().len(), site.requests().len()), (2, 3));
    site.expect(vec![Trouble::error("API Locked"); 5]);
    assert!(run(&home, &site, "list").err.contains("is busy"));
    assert_eq!(site.requests().len(), 8);
}

#[test]
fn each_trouble_is_named_and_the_solution_still_waits() {
    let (home, site) = with_collection();
    let elsewhere = Mock::start();
    solve(&home, ROOM, "", "RR");
    for (trouble, cause) in [
        (Trouble::error(&format!("API Key invalid: {KEY}")), "does not accept the key"),
        (Trouble::Reply(403, "API Key invalid".into()), "does not accept the key"),
        (Trouble::error(&format!("No more today, {KEY}")), "says: No more today, [key]"),
        (Trouble::Reply(200, " \n".into()), "is empty"),
        (
            Trouble::Reply(502, "<html>Bad gateway</html>".into()),
            "HTML page instead of data (HTTP status 502)",
        ),
        (Trouble::Reply(200, "{\"result\":".into()), "not the JSON that was expected"),
        (Trouble::Reply(200, "{}".into()), "not the JSON that was expected"),
        (Trouble::Reply(200, " ".repeat(17 << 20)), "the limit is 16 MiB"),
        (Trouble::HangUp, "cannot be reached"),
        (Trouble::RedirectTo(elsewhere.url.clone()), "LetsLogic"),
    ] {
        site.expect([trouble]);
        let failed = run(&home, &site, "submit --json");
        let row: &Value = &failed.rows()[0];
        assert!(failed.status == 1 && row["status"] == "failed", "{row}");
        assert!(row["error"].as_str().unwrap().contains(cause), "{row}");
    }
    assert!(elsewhere.requests().is_empty());
    assert_eq!(run(&home, &site, "submit --json").rows()[0]["status"], "accepted");
}

#[test]
fn what_the_site_has_judged_does_not_go_again_and_the_rest_goes_on() {
    let (home, site) = with_collection();
    solve(&home, ROOM, "", "RR");
    solve(&home, TWO_WAYS, "", "RllL");
    let no_better =
        json!({ "result": "Sorry, you have not improved", "blue": { "rank": 3 }, "green": null });
    site.expect([Trouble::error("Invalid Solution"), Trouble::Reply(200, no_better.to_string())]);
    let sent = run(&home, &site, "submit --json");
    let rows = sent.rows();
    assert_eq!(
        (sent.status, &rows[0]["status"], &rows[0]["error"]),
        (1, &json!("refused"), &json!("Invalid Solution"))
    );
    assert_eq!((&rows[1]["status"], &rows[1]["rank_moves"]), (&json!("not_improved"), &json!(3)));
    assert!(run(&home, &site, "submit --json").rows().is_empty());
}

#[test]
fn without_a_key_or_a_safe_way_nothing_is_sent() {
    let (home, site, proxy) = (Home::new(), Mock::start(), Mock::start());
    let (url, key) = (("LETSLOGIC_URL", site.url.as_str()), ("LETSLOGIC_KEY", KEY));
    // Each of these still leads to the mock, should it be let through.
    let [by_user, by_number] =
        ["localhost@127.0.0.1", "0.0.0.0"].map(|host| site.url.replace("127.0.0.1", host));
    for (variables, cause) in [
        (&[url][..], "no LetsLogic key"),
        (&[url, ("LETSLOGIC_KEY", "two words")], "one word"),
        (&[("LETSLOGIC_URL", &by_user), key], "must begin with https://"),
        (&[("LETSLOGIC_URL", &by_number), key], "must begin with https://"),
        (&[url, key, ("ALL_PROXY", &proxy.url)], "NO_PROXY"),
    ] {
        let refused = run_with(&home, variables, "list");
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
    assert!(site.requests().is_empty() && proxy.requests().is_empty());
}
