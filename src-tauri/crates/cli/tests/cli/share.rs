//! Share codes and links, in and out.

use super::Cli;

#[test]
fn a_shared_level_opens_from_its_code_or_link_in_a_file_or_as_an_argument() {
    let cli = Cli::new();
    cli.yes(&["generate", "safe", "--seed", "7", "-o", "level.json"]);
    let shared = cli.yes(&["share", "level.json", "--site", "https://example.org/caper/"]);
    for text in [&shared["code"], &shared["link"]].map(|text| text.as_str().unwrap()) {
        cli.write("message.txt", format!("Try this: {text}!"));
        for given in ["message.txt", text] {
            assert_eq!(cli.yes(&["inspect", given]), cli.yes(&["inspect", "level.json"]));
        }
    }
    for (arguments, cause) in [
        (["share", "level.json", "--site", "example.org"].as_slice(), "starts with https://"),
        (&["inspect", "https://example.org/caper/"], "no Caper code"),
    ] {
        let ran = cli.run(arguments);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}
