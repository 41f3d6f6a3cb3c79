//! The ten questions of `docs/history.md`, asked as that page asks them.

use serde_json::json;

use super::archive::{Archive, Game, concerns, hashes, sign_in};
use super::stored::{LAPSED, REGULAR, RIVAL};
use super::{items, statistics};

#[tokio::test]
async fn each_of_the_ten_questions_is_answered_by_its_request() {
    let archive = Archive::open().await;
    let (admin, ada) = (&archive.admin, &sign_in(&archive.server, LAPSED).await);
    let mut replies = Vec::new();
    for line in include_str!("../../../docs/history.md").lines() {
        let Some((_, request)) = line.split_once("| `GET ") else { continue };
        let path = request.split('`').next().unwrap().replace("$ADA", &ada.id);
        let path = path.replace("$BEN", &REGULAR.to_string()).replace("$CLEO", &RIVAL.to_string());
        let reply = if line.contains("| An app |") { ada } else { admin }.get(&path).await;
        assert_eq!(reply.status, 200, "{path}: {}", reply.text);
        replies.push(reply);
    }
    let [collapses, to_move, between, disputed, feeding, loans, dice, best, record, feed] =
        &replies[..]
    else {
        panic!("the page has {} requests", replies.len())
    };

    let with_collapse =
        |game: &Game| game.seat_of(LAPSED).is_some() && game.has("pyramid_collapsed");
    for (reply, expected) in [
        (collapses, archive.games_where(admin, with_collapse)),
        (to_move, archive.games_where(ada, |game| game.lists("/awaiting", LAPSED))),
        (
            between,
            archive.games_where(admin, |game| {
                game.seat_of(RIVAL).is_some() && game.lists("/result/winners", REGULAR)
            }),
        ),
        (disputed, archive.games_where(admin, |game| game.has("dispute_opened"))),
    ] {
        let found: Vec<_> = items(&reply.json["items"]).iter().map(|game| &game["id"]).collect();
        assert_eq!(json!(found), json!(expected));
    }
    let expected = archive.events_where(admin, |_, event| {
        concerns(event, LAPSED) && (event["type"] == "loan_taken" || event["type"] == "animals_fed")
    });
    let rows = feeding.text.lines().skip(1).map(|row| json!(row.rsplit(',').next()));
    assert_eq!(rows.collect::<Vec<_>>(), expected);

    let finished =
        archive.games.iter().filter(|game| game.has("game_ended") && game.has("night_fell"));
    let first_loans = finished.flat_map(|game| {
        items(&game.view["seats"]).iter().map(|seat| {
            let loan = game.events.iter().find(|event| event["loan_taken"]["seat"] == seat["seat"]);
            loan.map_or(json!(null), |loan| loan["round"].clone())
        })
    });
    for row in items(&loans.json["wins_by_first_loan"]) {
        assert_eq!(
            row["games"],
            first_loans.clone().filter(|round| *round == row["round"]).count()
        );
    }
    assert_eq!(items(&dice.json["die_faces"]).len(), 6);
    assert_eq!(record.json["player_id"], ada.id);
    statistics::check_against_the_log(&archive).await;
    assert_eq!(items(&best.json["items"]).len(), 10);
    let first = &items(&feed.json["items"])[0];
    let game = archive.games.iter().find(|game| game.view["id"] == first["game_id"]).unwrap();
    assert!(hashes(items(&feed.json["items"])).starts_with(&hashes(&game.events)));
}
