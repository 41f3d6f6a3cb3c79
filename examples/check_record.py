#!/usr/bin/env python3
"""Checks a Menagerie record with none of Menagerie's code. Follows docs/record-format.md.

It checks the chain, the receipt, the seed, the cards' commitments and every die roll. It does not
know the rules: `menagerie verify` checks those too. Needs `pip install cryptography rfc8785`.
Exit status: 0 if these checks pass, 1 if one fails, 2 if the file is no record.
"""

import argparse
import hashlib
import hmac
import itertools
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

Json = dict[str, Any]

FOOD_DIE = ["strobile", "fish", "carrion", "any", "empty", "empty"]
BRIDGE_DIE = ["water", "desert", "volcano", "jungle", "any", "bridge"]


class Forged(Exception):
    """A check failed."""


def require(holds: bool, why: str) -> None:
    if not holds:
        raise Forged(why)


def without(fields: Json, *names: str) -> Json:
    return {name: value for name, value in fields.items() if name not in names}


def unique_keys(pairs: list[tuple[str, Any]]) -> Json:
    fields = dict(pairs)
    require(len(fields) == len(pairs), "an object has the same key twice")
    return fields


def details(events: list[Json], *types: str) -> list[tuple[int, str, Json]]:
    return [(e["seq"], e["type"], e[e["type"]]) for e in events if e["type"] in types]


def check_chain(events: list[Json]) -> None:
    previous = bytes(32)
    for seq, event in enumerate(events, 1):
        require(event["seq"] == seq, f"event {seq} is out of order")
        require(event["game_id"] == events[0]["game_id"], f"event {seq} is another game's")
        covered = without(event, "hash", "context")
        if event["type"] in covered:
            covered[event["type"]] = without(event[event["type"]], "secret")
        previous = hashlib.sha256(previous + rfc8785.dumps(covered)).digest()
        require(event["hash"] == previous.hex(), f"event {seq} does not fit its hash")


def check_receipt(receipt: Json, last: Json, keys: list[str]) -> None:
    by_id = {hashlib.sha256(key).hexdigest()[:16]: key for key in map(bytes.fromhex, keys)}
    require(receipt["key_id"] in by_id, "the receipt is signed with another key")
    key = Ed25519PublicKey.from_public_bytes(by_id[receipt["key_id"]])
    try:
        signed = rfc8785.dumps(without(receipt, "signature"))
        key.verify(bytes.fromhex(receipt["signature"]), signed)
    except InvalidSignature:
        raise Forged("the receipt's signature is not valid") from None
    require(receipt["purpose"] == "record", "the receipt is for one step, not for a record")
    ends_there = all(receipt[name] == last[name] for name in ("game_id", "seq", "hash"))
    require(ends_there, "the receipt is not for the record's last event")


def commitment(shown: Json) -> str:
    card_id = int(shown["card"]["id"]).to_bytes(4, signed=True)
    return hashlib.sha256(bytes.fromhex(shown["salt"]) + card_id).hexdigest()


def check_cards(events: list[Json]) -> None:
    held: Counter[tuple[int, str]] = Counter()
    for seq, name, card in details(events, "assignment_dealt", "assignment_completed"):
        if name == "assignment_dealt":
            fits = "secret" not in card or commitment(card["secret"]) == card["commitment"]
            held[card["seat"], card["commitment"]] += 1
        else:
            fits = held.pop((card["seat"], commitment(card)), 0) > 0
        require(fits, f"event {seq} shows a card that was not committed to")


def field(content: bytes) -> bytes:
    return len(content).to_bytes(4) + content


def entropy_at_start(events: list[Json]) -> bytes:
    by_seat = {
        joined["seat"]: joined.get("entropy", "")  # Whoever took a seat last holds it.
        for _, _, joined in details(events, "player_joined")
    }
    return b"".join(field(by_seat[seat].encode()) for seat in sorted(by_seat))


def below(seed: bytes, entropy: bytes, purpose: str, n: int, bound: int) -> int:
    for attempt in itertools.count():
        parts = (entropy, purpose.encode(), n.to_bytes(4), attempt.to_bytes(4))
        value = int.from_bytes(hmac.digest(seed, b"".join(map(field, parts)), "sha256")[:4])
        if value < 2**32 // bound * bound:
            break
    return value % bound


def check_rolls(events: list[Json]) -> str:
    endings = details(events, "game_ended")
    if not endings:
        return "the rolls must wait for the seed"
    seq, _, ended = endings[0]
    seed, entropy = bytes.fromhex(ended["seed"]), entropy_at_start(events)
    committed = events[0]["game_created"]["seed_commitment"]
    require(hashlib.sha256(seed).hexdigest() == committed, f"event {seq} reveals another seed")

    rolled: Counter[str] = Counter()
    for seq, name, roll in details(events, "food_dice_rolled", "die_rolled"):
        if name == "food_dice_rolled":
            purpose, die, faces = "food_die", FOOD_DIE, roll["faces"]
        else:
            purpose, die, faces = "bridge_die", BRIDGE_DIE, [roll["face"]]
        for face in faces:
            due = die[below(seed, entropy, purpose, rolled[purpose], len(die))]
            require(face == due, f"event {seq} rolls {face!r}, but the seed gives {due!r}")
            rolled[purpose] += 1
    return f"{rolled.total()} dice fell as the seed says"


def check(record: Json, key: str | None) -> str:
    if (record["format"], record["format_version"]) != ("menagerie-record", 1):
        raise ValueError("another format")
    events = record["events"]
    check_chain(events)
    check_cards(events)
    rolls = check_rolls(events)
    keys = [key] if key else [listed["public_key"] for listed in record["keys"]]
    check_receipt(record["receipt"], events[-1], keys)
    signer = "the given key" if key else "the key inside the record, which proves little"
    return f"{len(events)} events are chained and signed by {signer}; {rolls}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path)
    parser.add_argument("--key", help="the server's public key from /v1/keys, in hex")
    args = parser.parse_args()
    try:
        record = json.loads(args.record.read_bytes(), object_pairs_hook=unique_keys)
        print(f"OK: {check(record, args.key)}.")
    except Forged as why:
        print(f"Not sound: {why}.")
        return 1
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as why:
        print(f"Cannot read {args.record} as a record: {why!r}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
