//! What client generators need of the document and of the server. `clients/` runs the real ones.

use serde_json::json;

use crate::support::{Server, Table, bank, document, reported_bridge};

#[test]
fn no_schema_has_a_default_to_copy_or_a_name_that_generators_must_change() {
    for (name, schema) in document()["components"]["schemas"].as_object().unwrap() {
        let reserved = ["Case", "Error", "List", "Patch", "Record", "Response", "Result", "Type"];
        assert!(!reserved.contains(&name.as_str()), "{name}");
        let mut fields = schema["properties"].as_object().into_iter().flatten();
        assert!(fields.all(|(_, field)| field.get("default").is_none()), "{name}");
    }
}

#[tokio::test]
async fn the_empty_lists_that_dart_sends_for_unset_ones_do_no_harm() {
    let server = Server::start().await;
    let mut setup = bank();
    setup["guests"] = json!([]);
    let table = Table::new(&server, setup).await;

    let table = Table::of(&table.players, reported_bridge()).await;
    let mut place = table.play(1).await["actions"][0].take();
    let report = &mut place["place"]["report"];
    (report["fallen"], report["contacts"]) = (json!([]), json!([]));
    let game = table.send(0, place).await.ok()["game"].take();
    assert_ne!(game["balancing_bridge"]["contacts"], json!([]));
}
