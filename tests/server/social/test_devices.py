import asyncio
from string import ascii_letters

import pytest
from confusable_homoglyphs.confusables import confusables_data
from hypothesis import given
from hypothesis import strategies as some
from websockets import ConnectionClosed

from server.social.names import other_skeleton, skeleton


async def redeem(server, code, **fields):
    return await (await server.connect()).ask("hello", protocol=1, code=code, **fields)


async def test_a_link_code_carries_a_save_to_a_second_device_once(server):
    laptop = await server.guest("Owner", device="Laptop")
    save = (await laptop.ok("create", game="story"))["match"]
    code = (await laptop.ok("link_code"))["code"]

    typed = f" {code.upper().replace('-', ' ')} "
    replies = await asyncio.gather(*(redeem(server, typed, device="Phone") for _ in range(3)))
    [linked] = [reply for reply in replies if reply["op"] == "ok"]
    assert linked["player"] == laptop.player and linked["token"] != laptop.token

    phone = await (await server.connect()).hello(token=linked["token"])
    assert (await phone.ok("create", game="story"))["match"] == save
    listed = (await phone.ok("devices"))["devices"]
    assert {(each["label"], each["current"]) for each in listed} == {
        ("Laptop", False),
        ("Phone", True),
    }


async def test_a_link_code_expires_and_a_recovery_code_lasts_until_it_is_replaced(server):
    client = await server.guest()
    link = await client.ok("link_code")
    recovery = (await client.ok("recovery_code"))["code"]

    await server.wait(link["seconds"])
    assert (await redeem(server, link["code"]))["code"] == "unauthorized"
    for _ in range(2):
        assert (await redeem(server, recovery))["player"] == client.player

    await client.ok("recovery_code")
    assert (await redeem(server, recovery))["code"] == "unauthorized"
    stored = b"".join(path.read_bytes() for path in server.data.glob("*.sqlite3*"))
    assert recovery.encode() not in stored and recovery.replace("-", "").encode() not in stored


async def test_guessing_is_limited_across_connections(server):
    code = (await (await server.guest()).ok("recovery_code"))["code"]
    assert {(await redeem(server, "aaaa-aaaa"))["code"] for _ in range(10)} == {"unauthorized"}
    assert (await redeem(server, code))["code"] == "rate_limited"

    await server.wait(6)
    assert (await redeem(server, code))["op"] == "ok"


async def test_signing_a_device_out_ends_its_connection_and_its_token(server):
    laptop, stranger = await server.guest(), await server.guest()
    phone = await (await server.connect()).hello(code=(await laptop.ok("link_code"))["code"])
    [lost] = [
        each["device"] for each in (await laptop.ok("devices"))["devices"] if not each["current"]
    ]

    assert (await stranger.refused("sign_out", device=lost))[0] == "not_found"
    await laptop.ok("sign_out", device=lost)
    assert (await phone.receive())["code"] == "unauthorized"
    with pytest.raises(ConnectionClosed) as closed:
        await phone.receive()
    assert closed.value.rcvd.code == 4001

    again = await server.connect()
    assert (await again.refused("hello", protocol=1, token=phone.token))[0] == "unauthorized"


async def test_a_device_that_signs_itself_out_is_answered_first(server):
    client = await server.guest()
    [own] = (await client.ok("devices"))["devices"]
    await client.ok("sign_out", device=own["device"])
    assert (await client.receive())["code"] == "unauthorized"


async def test_a_taken_name_is_numbered_for_a_guest_and_refused_for_a_rename(server):
    crowd = await asyncio.gather(*(server.guest("x" * 32) for _ in range(12)))
    assert len({guest.name for guest in crowd}) == 12
    assert max(len(guest.name) for guest in crowd) == 32

    owner, other = await server.guest("Rook"), await server.guest("ROOK")
    assert other.name == "ROOK 2"
    assert "is taken" in (await other.refused("rename", name="Rооk"))[1]

    await owner.ok("rename", name="rook")
    await owner.ok("rename", name="Bishop")
    await other.ok("rename", name="Rook")


@pytest.mark.parametrize(
    ("name", "look_alike"),
    [
        ("Bot", "Вот"),
        ("Tower", "ТОWЕR"),
        ("King", "K1NG"),
        ("Castle", "CastIe"),
        ("Rook", "R00k"),
        ("Camel", "Carnel"),
        ("Pawn", "Ｐ a\u200bw\u3164n"),
        ("Ферзь", "фEP3Ь"),
        ("Ёж", "Е\u0308Ж"),
    ],
)
def test_names_that_look_alike_are_the_same(name, look_alike):
    assert skeleton(name) == skeleton(look_alike)


def test_every_greek_or_cyrillic_double_of_a_latin_letter_is_seen_through():
    for latin in ascii_letters:
        for double in (each["c"] for each in confusables_data.get(latin, ())):
            if len(double) == 1 and "\u0370" <= double <= "\u052f" and double.isalpha():
                assert skeleton(latin) in (skeleton(double), other_skeleton(double)), double


async def test_a_letter_that_has_another_double_in_each_case_passes_for_neither(server):
    await server.guest("Kevin")
    await server.guest("NINA")
    assert (await server.guest("ΝINA")).name == "ΝINA 2"

    guest = await server.guest("Keνin")
    assert guest.name == "Keνin 2"
    await guest.ok("rename", name="Guru")
    await guest.ok("rename", name="Gυrυ")

    await server.guest("Duke")
    assert "is taken" in (await guest.refused("rename", name="Dυke"))[1]


def test_letters_that_look_different_stay_different():
    # Only i and l fall together, through the capital I, and в and ь, through B and b.
    assert len(set(map(skeleton, "abcdefghijklmnopqrstuvwxyz"))) == 25
    assert len(set(map(skeleton, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"))) == 32


@given(some.text(some.characters(min_codepoint=0x20, max_codepoint=0x52F, categories=["L", "N"])))
def test_case_never_tells_names_apart(name):
    assert skeleton(name) == skeleton(name.upper()) == skeleton(name.lower())
