"""`HTTPS_PROXY`, with a real proxy on loopback before the loopback Discord."""

import shutil
import ssl
import subprocess
from base64 import b64encode
from urllib.parse import quote

import pytest
from discord import NotFound, Webhook
from discord.http import Route

from bot import create_bot
from bot.cli.failure import BAD_SETTING
from tests.cli.host import cardnight
from tests.databases import free_port
from tests.loopback.club import open_club
from tests.loopback.games import ENDLESS
from tests.loopback.proxy import Proxy, status
from tests.loopback.waiting import until

USER, PASSWORD = "proxy-ann", "s3/cr#t@пароль"
LOGIN = f"{USER}:{PASSWORD}"


@pytest.fixture(autouse=True)
def nothing_bypassed(monkeypatch):
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.delenv("no_proxy", raising=False)
    monkeypatch.setattr("tests.loopback.world.ANSWER_SECONDS", 120)


@pytest.fixture
async def proxy(discord, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", discord.world.bot_token)
    async with Proxy(discord.port) as proxy:
        yield proxy


@pytest.fixture
def certificate(tmp_path):
    """Its file, and a server's context for it."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    file, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = (
        "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 "
        "-subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [*command.split(), "-out", file, "-keyout", key], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file, key)
    return file, context


def assert_no_secret(text):
    secrets = (USER, "s3", "cr#t", "пароль", b64encode(LOGIN.encode()).decode())
    assert not [secret for secret in secrets if secret in text]


@pytest.mark.thorough
async def test_a_game_is_played_wholly_through_tunnels(certificate, monkeypatch):
    """Without the proxy, nothing would answer in TLS."""
    async with open_club() as club, Proxy(club.discord.port) as proxy:
        [bot], gateway = club.bots, club.discord.gateway
        proxy.login, (file, proxy.tls) = LOGIN, certificate
        bot.module, gateway.url = "tests.loopback.launch_tls", gateway.url.replace("ws:", "wss:")
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        monkeypatch.setenv("HTTPS_PROXY", f"http://{quote(LOGIN, ':')}@{proxy.address}")

        ann = await club.start_with(*ENDLESS)
        await ann.play_a_round()

        assert await club.audit() == bot.errors == []
        for part in (b"/gateway?", b"/interactions/", b"/webhooks/", b"/channels/"):
            assert part in proxy.carried
        assert b"Proxy-Authorization" not in proxy.carried

        proxy.login = "changed:overnight"
        await proxy.drop()
        why = f"cannot be reached: The proxy at {proxy.address} refused the user and password"
        await until(lambda: why in bot.log, "the log to say why")
        assert_no_secret(bot.log)


async def test_a_webhook_that_is_made_from_a_token_goes_through_it(discord, proxy, monkeypatch):
    """That is how one process answers a click that another received."""
    monkeypatch.setenv("HTTPS_PROXY", proxy.address)
    client = create_bot()
    try:
        await client.login(discord.world.bot_token)
        with pytest.raises(NotFound):
            await Webhook.partial(1, "from-elsewhere", client=client).delete_message(2)
    finally:
        await client.close()
    assert b"/webhooks/1/from-elsewhere/" in proxy.carried


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("HTTPS_PROXY", "http://{login}@{address}/"),
        ("https_proxy", "{login}@{address}"),
        ("Https_Proxy", '"HTTP://{login}@{address}" '),
        (".env", "https_proxy = 'http://{login}@{address}'"),
    ],
)
async def test_setup_goes_through_it_however_it_is_written(proxy, home, monkeypatch, name, form):
    proxy.login, value = LOGIN, form.format(login=LOGIN, address=proxy.address)
    if name == ".env":
        (home / name).write_text(value, encoding="utf-8")
    else:
        monkeypatch.setenv(name, value)

    code, output = await cardnight("setup", typed="\ny\n")

    assert code == 0, output
    assert b"/applications/@me" in proxy.carried.partition(b"PATCH")[2]
    assert_no_secret(output)


@pytest.mark.parametrize("kind", ["http", "socks5"])
@pytest.mark.parametrize("hosts", ["*", "example.org, 127.0.0.1"])
async def test_no_proxy_is_honoured(proxy, monkeypatch, kind, hosts):
    monkeypatch.setenv("HTTPS_PROXY", f"{kind}://{proxy.address}")
    monkeypatch.setenv("no_proxy", hosts)
    assert (await cardnight("setup", typed="\n"))[0] == 0
    assert not proxy.carried


async def test_the_doctor_tries_the_gateway_through_it(discord, proxy, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", proxy.address)
    code, output = await cardnight("doctor")
    assert code == 0, output
    assert f"gateway answer through {proxy.address}" in output
    assert b"/gateway HTTP" in proxy.carried
    assert not discord.gateway.logins

    discord.gateway.url = f"wss://127.0.0.1:{free_port()}/gateway"  # which the proxy does not allow
    code, output = await cardnight("doctor")
    assert code == 1
    assert "FAILED  Proxy     The proxy at" in output


@pytest.mark.parametrize(
    ("form", "answer", "code", "message"),
    [
        ("http://{login}@{closed}", None, 1, "Cannot reach the proxy at {closed}"),
        ("http://{login}@{address}", status(407), 1, "refused the user and password"),
        ("http://{address}", status(407), 1, "wants a user and password"),
        ("http://{login}@{address}", status(403), 1, "refused to connect to 127.0.0.1"),
        ("http://{login}@{address}", b"", 1, "The proxy at {address} does not answer"),
        ("http://{login}@{address}", b"\x05\xff\r\n\r\n", 1, "and not a SOCKS one"),
        ("socks5h://{login}@{address}", None, BAD_SETTING, "cannot use, such as SOCKS"),
        ("http://{login}@127.0.0.1:port", None, BAD_SETTING, "Cannot read HTTPS_PROXY"),
        ("http://\udcff{login}@{address}", None, BAD_SETTING, "save the file as UTF-8"),
        ("http://{login}@", None, BAD_SETTING, "Cannot read HTTPS_PROXY"),
    ],
)
async def test_a_proxy_that_fails_is_named(proxy, monkeypatch, form, answer, code, message):
    facts = {"login": LOGIN, "address": proxy.address, "closed": f"127.0.0.1:{free_port()}"}
    monkeypatch.setenv("HTTPS_PROXY", form.format(**facts))
    monkeypatch.setattr(Route, "BASE", Route.BASE.replace("http:", "https:"))
    if answer == b"":
        monkeypatch.setattr("bot.chat.api.proxy.CONNECT_SECONDS", 0.1)
    proxy.answer = answer

    ended, output = await cardnight("setup", typed="\n")

    assert ended == code
    assert message.format(**facts) in output
    assert_no_secret(output)


async def test_a_proxy_with_a_certificate_of_its_own_is_explained(proxy, certificate, monkeypatch):
    _, proxy.tls = certificate
    monkeypatch.setenv("HTTPS_PROXY", proxy.address)
    monkeypatch.setattr(Route, "BASE", Route.BASE.replace("http:", "https:"))
    assert "set SSL_CERT_FILE" in (await cardnight("setup", typed="\n"))[1]
