"""Typing a time or a zone into a command, and picking what is offered."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.nights.evening import Evening


async def offered(friend, command, option, typed):
    found = await friend.member.autocomplete(friend.room.channel, command, option, typed)
    return {one["name"]: one["value"] for one in found}


async def test_every_friday_is_weekly_in_the_zone_that_was_typed(room):
    [(label, value)] = (await offered(room.alice, "night", "starts", "every fri 8pm ET")).items()
    assert label.startswith("Friday, ") and label.endswith("8:00 pm · America/New York, every week")
    night = await (await Evening.held(room, 1, starts=value)).night()
    local = datetime.fromtimestamp(night.starts_at, ZoneInfo(night.weekly.zone))
    assert (f"{local:%a %H:%M}", night.weekly.zone) == ("Fri 20:00", "America/New_York")
    assert f" {local.day} {local:%B} " in label
    assert not any("repeats by UTC" in one.text for one in room.alice.private)


async def test_every_friday_cannot_be_asked_for_only_once(room):
    answer = await room.alice.slash("night", starts="every friday 8pm UTC", weekly=False)
    assert "don't agree" in answer.text


async def test_each_meaning_of_an_unclear_time_is_offered_and_a_bad_one_says_why(room):
    labels = await offered(room.alice, "night", "starts", "tomorrow at 8 Berlin")
    assert [one.split(" · ")[1] for one in labels] == ["8:00 am", "8:00 pm"]
    [(label, value)] = (await offered(room.alice, "night", "starts", "20:00")).items()
    assert "no time zone" in label and value == "20:00"
    assert await offered(room.alice, "night", "starts", "") == {}


async def test_choices_are_in_the_language_of_whoever_types(room):
    room.bob.speaks("de")
    [label] = await offered(room.bob, "night", "starts", "Freitag 20 Uhr Wien")
    assert label.startswith("Freitag, ") and label.endswith("20:00 · Europe/Vienna")
    await room.bob.slash("profile", language="ja")
    [label] = await offered(room.bob, "profile", "time_zone", "東京")
    assert label.startswith("Asia/Tokyo · 東京, 日本")


async def test_a_zone_and_quiet_hours_are_picked_for_a_profile(room):
    label, zone = next(iter((await offered(room.bob, "profile", "time_zone", "seat")).items()))
    assert label.startswith("America/Los Angeles · Seattle, United States · ")
    assert "America/Los Angeles" in (await room.bob.slash("profile", time_zone=zone)).text
    [(label, hours)] = (await offered(room.bob, "profile", "quiet_hours", "11pm-7")).items()
    assert label == "23:00–07:00 · America/Los Angeles"
    panel = await room.bob.slash("profile", quiet_hours=hours, time_zone="UTC+5:30")
    assert "23:00 to 07:00" in panel.text and "Asia/Kolkata" in panel.text


async def test_two_zones_in_one_command_must_agree(room):
    answer = await room.bob.slash("profile", quiet_hours="22-8 Tokyo", time_zone="Berlin")
    assert "`Asia/Tokyo` or `Europe/Berlin`" in answer.text


async def test_what_was_typed_is_echoed_as_text(room):
    answer = await room.bob.slash("profile", time_zone="**x** <@1>")
    assert "**x**" not in answer.text and "<@1>" not in answer.text
