//! Filters, paging, and who finds what.

use serde_json::{Value, json};

use super::archive::{Archive, Game, concerns, hashes, sign_in};
use super::stored::{self, LAPSED, REGULAR, RIVAL};
use super::{all_pages, exported, follow, game_ids, items};
use crate::support::{Client, Server, Table, bank, reported_bridge, types};

/// Whether a time is within seconds `from` to `until` of the first stored game.
fn within(time: &Value, from: i64, until: i64) -> bool {
    let [from, until] =
        [from, until].map(|second| stored::created_at(0).plus_seconds(second).to_string());
    time.as_str().is_some_and(|time| (from.as_str()..until.as_str()).contains(&time))
}

type GameFilter<'a> = (String, &'a dyn Fn(&Game) -> bool);
type EventFilter<'a> = (String, &'a dyn Fn(&Game, &Value) -> bool);

async fn check_games(archive: &Archive, caller: &Client) {
    let me = caller.id.parse().unwrap();
    let filters: [GameFilter<'_>; 14] = [
        (format!("player={LAPSED}"), &|game| game.seat_of(LAPSED).is_some()),
        (format!("player={REGULAR}&player={RIVAL}"), &|game| {
            game.seat_of(REGULAR).and(game.seat_of(RIVAL)).is_some()
        }),
        (format!("winner={LAPSED}"), &|game| game.lists("/result/winners", LAPSED)),
        ("kind=balancing_bridge".into(), &|game| game.view["kind"] == "balancing_bridge"),
        ("status=playing".into(), &|game| game.view["status"] == "playing"),
        ("status=finished&status=void".into(), &|game| game.view["status"] == "finished"),
        ("since=2025-01-01T01:00:01+01:00".into(), &|game| within(&game.view["created_at"], 1, 99)),
        ("until=2025-01-01T00:00:06Z".into(), &|game| within(&game.view["created_at"], 0, 6)),
        ("ended_since=2025-01-01T00:00:09Z".into(), &|game| within(&game.view["ended_at"], 9, 99)),
        ("ended_until=2025-01-01T00:00:11Z".into(), &|game| within(&game.view["ended_at"], 0, 11)),
        ("my_turn=true".into(), &|game| game.lists("/awaiting", me)),
        ("disputed=true".into(), &|game| game.has("dispute_opened")),
        ("disputed=false".into(), &|game| !game.has("dispute_opened")),
        ("has_event=game_ended&has_event=night_fell".into(), &|game| {
            game.has("game_ended") && game.has("night_fell")
        }),
    ];
    for (place, (query, keep)) in filters.iter().enumerate() {
        assert_eq!(
            game_ids(caller, &format!("limit=7&{query}")).await,
            archive.games_where(caller, keep),
            "{query}"
        );
        let (other, also) = &filters[(place + 5) % filters.len()];
        let both = archive.games_where(caller, |game| keep(game) && also(game));
        assert_eq!(game_ids(caller, &format!("{query}&{other}")).await, both, "{query}&{other}");
    }
}

async fn check_events(archive: &Archive, caller: &Client) {
    let game = stored::game_id(20);
    let filters: [EventFilter<'_>; 6] = [
        ("type=game_ended&type=die_rolled,animals_fed".into(), &|_, event| {
            ["game_ended", "die_rolled", "animals_fed"].iter().any(|name| event["type"] == *name)
        }),
        (format!("player={REGULAR}"), &|_, event| concerns(event, REGULAR)),
        ("round=2".into(), &|_, event| event["round"] == 2),
        (format!("game={game}"), &|_, event| event["game_id"] == json!(game)),
        ("since=2025-01-01T00:00:05Z&until=2025-01-01T00:00:07Z".into(), &|_, event| {
            within(&event["at"], 5, 7)
        }),
        ("kind=balancing_bridge".into(), &|game, _| game.view["kind"] == "balancing_bridge"),
    ];
    for (place, (query, keep)) in filters.iter().enumerate() {
        assert_eq!(
            hashes(&exported(caller, query).await),
            archive.events_where(caller, keep),
            "{query}"
        );
        for (other, also) in &filters[..place] {
            let found = all_pages(caller, &format!("/v1/events?limit=37&{query}&{other}")).await;
            let both =
                archive.events_where(caller, |game, event| keep(game, event) && also(game, event));
            assert_eq!(hashes(&found), both, "{query}&{other}");
        }
    }
}

#[tokio::test]
async fn every_filter_alone_and_combined_finds_what_the_log_holds() {
    let archive = Archive::open().await;
    let lapsed = sign_in(&archive.server, LAPSED).await;
    for caller in [&archive.admin, &lapsed] {
        check_games(&archive, caller).await;
    }
    for caller in [&archive.admin, &archive.regular] {
        check_events(&archive, caller).await;
    }
    let summaries = all_pages(&archive.admin, "/v1/games?since=2025-01-01").await;
    assert_eq!(summaries.len(), archive.games.len());
    for (summary, game) in summaries.iter().zip(&archive.games) {
        for field in ["id", "version", "turn", "seats", "awaiting", "result", "ended_at"] {
            assert_eq!(summary[field], game.view[field], "{field}");
        }
    }
}

#[tokio::test]
async fn a_list_follows_play_at_once_on_any_node() {
    let server = Server::start().await;
    let other = server.second_node().await;
    let (ada, ben, cleo) =
        tokio::join!(server.player("Ada"), server.player("Ben"), server.player("Cleo"));
    let setup = json!({"kind": "animal_bank", "seats": 3, "first_seat": 0});
    let game = ada.post("/v1/games", setup).await.expect(201);
    let table = Table { id: game["id"].as_str().unwrap().into(), players: vec![ada.clone()] };
    let (code, id) = (json!({"invite_code": game["invite_code"]}), [table.id.clone()]);
    let finds =
        async |caller: &Client, query: &str| game_ids(&caller.on(&other), query).await == id;
    assert!(finds(&ada, "status=waiting").await && !finds(&ben, "").await);

    ben.post(&table.path("/seats"), code.clone()).await.ok();
    assert_eq!(exported(&ben, "").await.len(), 3, "a newcomer sees what came before");
    ben.delete(&table.path("/seats/me")).await.ok();
    assert!(!finds(&ben, "").await && !finds(&ada, &format!("player={}", ben.id)).await);
    assert_eq!(exported(&ben, "").await, [] as [Value; 0]);
    assert_eq!(exported(&ben, &format!("player={}", ben.id)).await, [] as [Value; 0]);
    let bens = exported(&ada, &format!("player={}", ben.id)).await;
    assert_eq!(types(&json!(bens)), ["player_left", "player_joined"]);

    ben.post(&table.path("/seats"), code.clone()).await.ok();
    cleo.post(&table.path("/seats"), code).await.ok();
    assert!(finds(&ada, "my_turn=true").await);
    assert!(finds(&ben, "my_turn=false&status=playing").await);
    let game = table.view(0).await;
    let mut actions = items(&game["actions"]).iter();
    let offer = actions.find(|action| action["offer_trade"]["to"] == 1).unwrap();
    table.send(0, offer.clone()).await.ok();
    assert!(finds(&ben, "my_turn=true").await && !finds(&cleo, "my_turn=true").await);
    let offers = exported(&cleo, &format!("type=trade_offered&player={}", ben.id)).await;
    assert_eq!(
        offers[0]["context"],
        json!({"kind": "animal_bank", "turn": 1, "round": 1, "player_id": ada.id})
    );

    let summary = ben.get("/v1/games").await.ok()["items"][0].take();
    assert_eq!([&summary["you"], &summary["deadline"]], [&json!(1), &game["deadline"]]);

    let shared = json!({"kind": "animal_bank", "seats": 2, "first_seat": 1, "guests": ["Gus"]});
    ben.post("/v1/games", shared).await.expect(201);
    let to_move = ben.get("/v1/games?my_turn=true").await.ok();
    assert_eq!(to_move["items"][0]["seats"][1]["name"], "Gus", "a guest's turn is the host's");

    for player in [&ada, &ben] {
        player.post(&table.path("/commands"), json!({"type": "resign"})).await.ok();
    }
    let rematch = ada.post(&table.path("/rematch"), json!({})).await.expect(201);
    let invited = ben.get(&format!("/v1/games?status=waiting&player={}", ben.id)).await.ok();
    assert_eq!(invited["items"][0]["id"], rematch["id"]);
    assert!(items(&invited["items"][0]["invited"]).contains(&json!(ben.id)));

    cleo.delete("/v1/players/me").await.expect(204);
    let summary = ben.get("/v1/games?status=finished").await.ok()["items"][0].take();
    let names: Vec<_> = items(&summary["seats"]).iter().map(|seat| &seat["name"]).collect();
    assert_eq!(json!(names), json!(["Ada", "Ben", null]));
}

#[tokio::test]
async fn pages_neither_repeat_nor_omit_while_games_are_added_and_bad_filters_are_named() {
    let server = Server::start().await;
    let ada = server.player("Ada").await;
    let create = async || ada.post("/v1/games", bank()).await.expect(201)["id"].take();
    let mut created = futures_util::future::join_all((0..9).map(|_| create())).await;
    let (mut listed, mut cursor) = (Vec::new(), json!(""));
    while let Some(from) = cursor.as_str() {
        let mut page = ada.get(&format!("/v1/games?limit=2&cursor={from}")).await.ok();
        listed.extend(items(&page["items"]).iter().map(|game| game["id"].clone()));
        cursor = page["next_cursor"].take();
        create().await;
    }
    for ids in [&mut created, &mut listed] {
        ids.sort_by_key(Value::to_string);
    }
    assert_eq!(listed, created);

    let foreign = ada.get("/v1/games?limit=1").await.ok()["next_cursor"].take();
    let foreign = format!("events?cursor={}", foreign.as_str().unwrap());
    for (request, cause) in [
        (foreign.as_str(), "cursor"),
        ("games?cursor=abc", "cursor"),
        ("leaderboards/animal_bank?cursor=%00", "cursor"),
        ("games?since=1735689600", "2026-03-01T18:04:05Z"),
        ("games?since=2026-03-02&until=2026-03-01", "later than until"),
        ("games?ended_since=2026-03-02&ended_until=2026-03-01", "later than ended_until"),
        ("games?has_event=collapse", "`collapse`"),
        ("games?status=over", "`over`"),
        ("games?winner=", "winner"),
        ("games?player=ada", "player"),
        ("games?my_turn=maybe", "my_turn"),
        ("events?type=loan_taken&type=loan", "`loan`"),
        ("events?kind=chess", "`chess`"),
        ("events?round=0", "round"),
        ("events?format=xml", "`xml`"),
        ("events?format=csv&limit=0", "limit"),
    ] {
        ada.get(&format!("/v1/{request}")).await.invalid(cause);
    }
    ada.get("/v1/stats/chess").await.refused(404, "not_found");
    ada.get("/v1/feed").await.refused(403, "forbidden");
}

#[tokio::test]
async fn nobody_finds_a_secret_that_the_games_own_routes_hide() {
    let server = Server::start().await;
    let (admin, referee, ben, eve) = tokio::join!(
        server.staff("admin"),
        server.staff("referee"),
        server.player("Ben"),
        server.player("Eve")
    );
    let mut setup = reported_bridge();
    setup["visibility"] = "public".into();
    let table = Table::of(&[admin.clone(), ben.clone()], setup).await;
    for is_over in [false, true] {
        for (caller, hands) in [(&admin, 1), (&ben, 1), (&referee, 2), (&eve, 0)] {
            let own = caller.get(&table.path("/events")).await.ok()["items"].take();
            let secrets = own.to_string().matches("secret").count();
            let dealt =
                items(&own).iter().filter(|event| event["type"] == "assignment_dealt").count();
            assert_eq!(secrets, if is_over { dealt } else { dealt * hands / 2 });

            let mut lists =
                vec![all_pages(caller, "/v1/events?limit=5").await, exported(caller, "").await];
            lists.iter_mut().for_each(|list| list.reverse());
            if caller.id == admin.id {
                lists.push(follow(caller, &mut String::new(), 100).await);
            }
            for mut list in lists {
                for event in &mut list {
                    event.as_object_mut().unwrap().remove("context").unwrap();
                }
                assert_eq!(list, items(&own));
            }
            assert_eq!(
                caller.get("/v1/events?format=csv").await.text.matches("secret").count(),
                secrets
            );
        }
        table.send(1, json!({"type": "resign"})).await;
    }
}
