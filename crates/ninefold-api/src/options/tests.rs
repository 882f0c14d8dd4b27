use ninefold::{Cell, Example, Marks, ReadErrorKind, Techniques};
use serde_json::{Value, json};

use super::{GenerateOptions, HintOptions, StepsOptions, read};
use crate::{Error, ErrorKind, Request, Session};

#[test]
fn a_refusal_names_the_option_and_what_it_takes() {
    for (job, options, message) in [
        ("rate", "3", "the options of rate must be an object"),
        ("rate", r#"{"scal": null}"#, r#"rate has no option "scal"; it takes budget, scale"#),
        ("symmetry", r#"{"budget": 1}"#, r#"symmetry has no option "budget"; it takes none"#),
        ("rate", r#"{"scale": "x"}"#, r#"scale must be one of `se`, `level`, `both`, not "x""#),
        ("rate", r#"{"scale": 3}"#, "scale must be text, not 3"),
        ("hint", r#"{"budget": 9, "reveal": 1}"#, "reveal must be true or false, not 1"),
        ("hint", r#"{"budget": -1}"#, "budget must be a whole number from 0 to 2^64 - 1, not -1"),
        ("hint", r#"{"marks": "x"}"#, r#"marks must be one of `auto`, `complete`, `partial`, not "x""#),
        ("hint", r#"{"givens": 3}"#, "givens must be text, not 3"),
        ("judge", r#"{"pattern": "r1c1"}"#, r#"pattern must be a list, not "r1c1""#),
        ("steps", r#"{"only": [1]}"#, "only must be technique ids or family names, not [1]"),
        ("svg", r#"{"step": -1}"#, r#"step must be a step's index from 0, "start" or "end", not -1"#),
        ("generate", r#"{"seed": 1, "level": true}"#, "level must be text, not true"),
        ("generate", "{}", "generate needs a seed"),
        (
            "explain",
            r#"{"profile": "se", "only": "singles"}"#,
            "`profile` se has Explainer's own techniques; leave out `only` and `without`",
        ),
    ] {
        let error = Request::new(job, options).unwrap_err();
        assert_eq!((error.kind, error.message.as_str()), (ErrorKind::Usage, message));
    }
    let misspelt = Request::new("steps", r#"{"without": ["pointng"]}"#).unwrap_err();
    assert_eq!(misspelt.message, "pointng".parse::<Techniques>().unwrap_err().to_string());
}

#[test]
fn null_is_the_default_but_an_empty_list_is_no_technique() {
    let techniques = |json| read::<StepsOptions>("steps", json).unwrap().engine_options().techniques;
    assert_eq!(techniques(r#"{"only": null, "budget": null}"#), Techniques::all());
    assert_eq!(techniques(r#"{"only": []}"#), Techniques::from_iter([]));
    let chosen = techniques(r#"{"only": ["bug,pointing", "claiming"], "without": "bug"}"#);
    assert_eq!(chosen, "locked-candidates".parse().unwrap());
}

#[test]
fn a_large_number_may_be_text_and_a_rating_may_be_a_number() {
    let options: GenerateOptions =
        read("generate", r#"{"seed": "18446744073709551615", "se": 7.1}"#).unwrap();
    assert_eq!((options.count, options.seed), (1, Some(u64::MAX)));
    assert_eq!(options.recipe().se, "7.1".parse().ok());
}

#[test]
fn explain_reveals_the_right_digit_as_hint_does() {
    let clues = Example::Gurth.puzzle().grid().to_string();
    let wrong_entry = format!(":0000:x:{}+1{}::::", &clues[..40], &clues[41..]);
    for job in ["explain", "hint"] {
        let digits = ["{}", r#"{"reveal": true}"#].map(|options| {
            let reply =
                Session::default().reply(&Request::new(job, options).unwrap(), wrong_entry.as_bytes());
            serde_json::from_str::<Value>(&reply.unwrap()).unwrap()["mistakes"][0]["digit"].as_u64()
        });
        assert_eq!(digits, [None, Some(9)], "{job}");
    }
}

/// The record of `job` for `input`, or the error.
fn reply(job: &str, options: &Value, input: &str) -> Result<Value, Error> {
    let reply = Session::default().reply(&Request::new(job, &options.to_string())?, input.as_bytes())?;
    Ok(serde_json::from_str(&reply).unwrap())
}

/// The clues of the example, and the same with a 3 in r1c1, which clashes with the clue beside it.
fn clues_and_clash() -> (String, String) {
    let clues = Example::Gurth.puzzle().grid().to_string();
    let clash = format!("3{}", &clues[1..]);
    (clues, clash)
}

#[test]
fn with_known_givens_a_clash_is_a_wrong_entry_to_hint_alone() {
    let (clues, clash) = clues_and_clash();
    let saved_game = format!(":0000:x:+9{}::::", &clues[1..]);
    for (options, input) in [
        (json!({ "givens": clues }), clash.clone()),
        (json!({ "givens": saved_game }), clash.clone()),
        (json!({}), format!(":0000:x:+{clash}::::")),
    ] {
        let hint = reply("hint", &options, &input).unwrap();
        let [mistake] = &hint["mistakes"].as_array().unwrap()[..] else { panic!("{hint}") };
        assert_eq!((&mistake["kind"], &mistake["cell"]), (&json!("wrong-entry"), &json!("r1c1")));
        assert_eq!(hint["puzzle"], clash);
        let error = reply("explain", &options, &input).unwrap_err();
        assert_eq!(error.kind, ErrorKind::Read(ReadErrorKind::Duplicate));
    }
    let error = reply("hint", &json!({}), &clash).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Read(ReadErrorKind::Duplicate));
    assert!(error.message.contains("your own entry") && error.message.contains("`givens`"), "{error}");
}

#[test]
fn givens_that_are_unreadable_or_do_not_fit_are_refused_with_the_cause() {
    let (clues, _) = clues_and_clash();
    for job in ["explain", "hint", "steps"] {
        let error = reply(job, &json!({ "givens": clues[1..] }), &clues).unwrap_err();
        assert_eq!(error.kind, ErrorKind::Usage);
        assert!(error.message.starts_with("the givens cannot be read: line 1: found 80 cells"), "{error}");
        let error = reply(job, &json!({ "givens": clues }), &format!(".1{}", &clues[2..])).unwrap_err();
        assert!(error.message.contains("different digits in r1c2"), "{error}");
    }
}

#[test]
fn marks_and_cell_reach_the_engine() {
    let options = |json| read::<HintOptions>("hint", json).unwrap().engine_options();
    let chosen = options(r#"{"marks": "partial", "cell": "r4c5"}"#);
    assert_eq!((chosen.marks, chosen.cell), (Some(Marks::Partial), Cell::new(4, 5)));
    assert_eq!((options("{}").marks, options("{}").cell), (None, None));
}
