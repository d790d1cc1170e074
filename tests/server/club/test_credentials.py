"""Recovery codes and passkeys: a lost device keeps none, and their player is never locked out."""

import pytest
from sqlalchemy import update

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.server.store import schema
from regalia.server.store.people import credentials, players
from tests.support.club import Device, admin, player
from tests.support.passkeys import Passkey
from tests.support.stored import writing


def recovers(server, code):
    return server.call("POST", "/guests/recover", code=code).is_success


def test_a_lost_device_that_is_signed_out_leaves_no_way_back_in(server):
    lost = (kept := player(server)).another()
    passkeys = [Passkey(lost), Passkey(kept)]
    codes = [lost.post("/me/recovery", keep_old=keep)["code"] for keep in (False, True)]
    link = lost.post("/me/links")["code"]
    kept.sign_out(lost)
    assert [recovers(server, code) for code in codes] == [False, False]
    assert server.refusal("POST", "/guests/link", code=link) == (403, "bad-code")
    assert [passkey.sign_in().status_code for passkey in passkeys] == [403, 200]
    assert kept.get("/me/account")["recovery_code_at"] is None


def test_a_code_from_another_device_outlives_a_sign_out(server):
    lost = (kept := player(server)).another()
    code = kept.post("/me/recovery")["code"]
    kept.sign_out(lost)
    assert recovers(server, code)


def test_a_player_who_signs_their_only_device_out_can_come_back(server):
    dana = player(server)
    passkey, code = Passkey(dana), dana.post("/me/recovery")["code"]
    dana.sign_out(dana)
    assert recovers(server, code)
    assert passkey.sign_in().json()["id"] == dana.id


def test_what_an_unknown_device_made_ends_with_any_device_that_could_have_made_it(server):
    earlier = (kept := player(server)).another()
    passkey, code = Passkey(kept), kept.post("/me/recovery")["code"]
    with writing(server) as connection:
        for table in (schema.club.codes, schema.club.passkeys):
            connection.execute(update(table).filter_by(guest=kept.id).values(device=None))
    kept.sign_out(kept.another())
    assert (recovers(server, code), passkey.sign_in().is_success) == (True, True)
    kept.sign_out(earlier)
    assert (recovers(server, code), passkey.sign_in().is_success) == (False, False)


def test_a_request_that_its_devices_sign_out_overtakes_makes_no_code(server):
    lost = (kept := player(server)).another()
    with writing(server) as connection:
        caller = players.find_guest(connection, tokens.hashed(lost.token))
    kept.sign_out(lost)
    with pytest.raises(Refusal, match="unknown here"), writing(server) as connection:
        credentials.add_code(connection, "recovery", caller, "hash", 0, None)


@pytest.mark.parametrize("arrival", ["/me/recovery/confirm", "/guests/recover"])
def test_the_old_recovery_code_works_until_the_new_one_has_arrived(server, arrival):
    dana = player(server)
    old = dana.post("/me/recovery")["code"]
    lost, new = (dana.post("/me/recovery", keep_old=True)["code"] for _ in range(2))
    assert recovers(server, old)
    assert dana.refusal("POST", arrival, code=lost) == (403, "bad-code")
    assert player(server).refusal("POST", "/me/recovery/confirm", code=new) == (403, "bad-code")
    for _ in range(2):
        dana.post(arrival, code=new)
    assert [recovers(server, code) for code in (old, lost, new)] == [False, False, True]


def test_a_link_code_does_not_outlast_a_clock_that_is_set_back(server):
    dana, codes, hour = player(server), schema.club.codes, 3_600_000
    code = dana.post("/me/links")["code"]
    later = {column: column + hour for column in (codes.c.created_at, codes.c.expires_at)}
    with writing(server) as connection:
        connection.execute(update(codes).filter_by(guest=dana.id).values(later))
    assert server.refusal("POST", "/guests/link", code=code) == (403, "bad-code")


def test_a_banned_player_signs_in_on_a_new_device_only_to_export_and_erase(server):
    troll = player(server)
    passkey, code = Passkey(troll), troll.post("/me/recovery")["code"]
    admin(server).act("ban", troll.id)
    for signed_in in (server.post("/guests/recover", code=code), passkey.sign_in().json()):
        device = Device(server, **signed_in)
        assert device.get("/me/export")["account"]["id"] == troll.id
        for path in ("/me/links", "/me/recovery", "/me/passkeys/options"):
            assert device.refusal("POST", path) == (403, "banned")
        terms = {"game": "splendor", "seats": ["human", "human"]}
        assert device.refusal("POST", "/tables", **terms) == (403, "banned")
    device.do("DELETE", "/me")
    assert not recovers(server, code)


def test_a_links_code_is_sent_again_only_with_its_key_and_revives_no_device(server):
    dana = player(server)
    body = {"code": dana.post("/me/links")["code"], "key": "a" * 32}
    linked = server.post("/guests/link", **body)
    assert server.post("/guests/link", **body) == linked
    assert len(dana.get("/me/account")["devices"]) == 2
    for key in ("b" * 32, None):
        assert server.refusal("POST", "/guests/link", **body | {"key": key}) == (403, "bad-code")
    dana.sign_out(Device(server, **linked))
    assert server.refusal("POST", "/guests/link", **body) == (403, "bad-code")
