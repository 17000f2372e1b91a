//! Jobs that players write.

use caper_tests::TestApp;

use super::SHORT_JOB;

#[test]
fn a_job_as_people_type_it_reads_as_the_clean_one_and_survives_our_json() {
    let app = TestApp::new();
    let as_json = |bytes: &[u8]| app.export(&app.pick("job.txt", bytes).unwrap(), "json");
    let clean = as_json(SHORT_JOB.as_bytes());
    let typed = SHORT_JOB.replace("stage: bomb", " Stage :  BOMB\t").replace("odile/sly", "Odile/Sly");
    assert_eq!(as_json(format!("\u{feff}\n{}", typed.replace('\n', " \r\n\r\n")).as_bytes()), clean);
    assert_eq!(as_json(&clean), clean);
}

#[test]
fn a_wrong_job_gets_a_message_that_names_the_cause() {
    let app = TestApp::new();
    for (right, wrong, words) in [
        ("first-snip", "last-snip", "No bomb level has the id \"last-snip\""),
        ("first-snip", "6", "1 to 5"),
        ("stage: shadow", "stage: chess", "no game called \"chess\""),
        ("stage: shadow first-steps\n", "", "this has 2"),
        ("odile/sly", "odile/bored", "bored"),
        ("odile/sly", "odile plum", "2 figures"),
        ("prize: owl\n", "", "one \"prize\" line"),
        ("Done.", "Done.\nstage: safe 1", "after the last"),
    ] {
        let failure = app.pick("job.txt", SHORT_JOB.replace(right, wrong)).unwrap_err();
        assert!(failure.message.contains(words), "{wrong}: {failure}");
    }
}
