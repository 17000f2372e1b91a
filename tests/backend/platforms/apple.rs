use roxmltree::Document;
use serde_json::{Value, json};

use super::{config, night, path, text};

fn plist(file: &str) -> Value {
    plist::from_file(path(&format!("src-tauri/{file}"))).unwrap()
}

#[test]
fn ios_has_one_scene_whose_delegate_is_taos() {
    let manifest = &plist("Info.ios.plist")["UIApplicationSceneManifest"];
    assert_eq!(manifest["UIApplicationSupportsMultipleScenes"], false);
    let scenes = manifest["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"].as_array().unwrap();
    assert_eq!(Vec::from_iter(scenes.iter().map(|it| &it["UISceneDelegateClassName"])), ["TaoSceneDelegate"]);
}

#[test]
fn each_permission_has_its_reason() {
    let macos = plist(config()["bundle"]["macOS"]["infoPlist"].as_str().unwrap());
    let ios = plist("Info.ios.plist");
    for reason in [
        &macos["NSLocalNetworkUsageDescription"],
        &ios["NSLocalNetworkUsageDescription"],
        &ios["NSPhotoLibraryUsageDescription"],
    ] {
        assert!(reason.as_str().is_some_and(|sentence| sentence.ends_with('.')), "{reason}");
    }
}

/// Xcode bundles what lies in the folder that is named after the window's package.
#[test]
fn the_privacy_manifest_declares_no_tracking_and_the_use_of_file_dates() {
    assert!(text("src-tauri/Cargo.toml").starts_with("[package]\nname = \"caper\"\n"));
    let privacy = plist("gen/apple/caper_iOS/PrivacyInfo.xcprivacy");
    assert_eq!(privacy["NSPrivacyTracking"], false);
    assert_eq!(privacy["NSPrivacyCollectedDataTypes"], json!([]));
    let uses = privacy["NSPrivacyAccessedAPITypes"].as_array().unwrap();
    let dates =
        uses.iter().find(|it| it["NSPrivacyAccessedAPIType"] == "NSPrivacyAccessedAPICategoryFileTimestamp");
    assert_eq!(dates.unwrap()["NSPrivacyAccessedAPITypeReasons"], json!(["C617.1", "3B52.1"]));
}

#[test]
fn the_status_bar_and_the_launch_are_dark() {
    assert_eq!(plist("Info.ios.plist")["UIUserInterfaceStyle"], "Dark");
    let xml = text("src-tauri/gen/apple/LaunchScreen.storyboard");
    let storyboard = Document::parse(&xml).unwrap();
    let colour =
        storyboard.descendants().find(|node| node.attribute("key") == Some("backgroundColor")).unwrap();
    let [red, green, blue] = ["red", "green", "blue"]
        .map(|channel| (colour.attribute(channel).unwrap().parse::<f32>().unwrap() * 255.0).round() as u8);
    assert_eq!(format!("#{red:02x}{green:02x}{blue:02x}"), night());
}
