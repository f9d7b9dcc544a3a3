"""`ircmafia check --connect`, against real servers."""

import pytest
import yaml
from click.testing import CliRunner

from harness import servers
from harness.processes import free_port
from ircmafia.cli.main import main
from tests.live.conftest import skip_if_missing


@pytest.fixture
def check(tmp_path):
    def run(port, *channels, nick="Surveyor", flood="auto", **server):
        config = {
            "server": {"host": "127.0.0.1", "port": port, "tls": False, **server},
            "nick": nick,
            "flood": flood,
            "channels": [{"name": name} for name in channels],
        }
        (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
        return CliRunner().invoke(main, ["check", "-c", str(tmp_path / "config.yaml"), "--connect"])

    return run


def test_it_reports_each_channel_and_says_nothing_there(inspircd, check, people, tmp_path):
    (op,) = people(inspircd.fast, "survey_op", channel="#survey-plain")
    op.send("MODE #survey-plain +c")
    op.catch_up()
    result = check(inspircd.stock, "#survey-plain", "#survey-empty")
    assert result.exit_code == 0, result.output
    for expected in [
        "Login: none.",
        "8 lines at once, then 0.95 a second. That is the stock limit of InspIRCd.",
        "Recipients: no limit",
        "#survey-plain: no op",
        "/msg ChanServ FLAGS #survey-plain Surveyor",
        "#survey-plain: colours are forbidden",
        "#survey-empty: the bot has op",
        "#survey-empty: a deal takes about 0 s for 8 and ",
    ]:
        assert expected in result.output
    op.expect("^:Surveyor.* QUIT ")
    assert not op.lines("^:Surveyor.* (PRIVMSG|NOTICE|MODE) ")
    assert [path.name for path in tmp_path.iterdir()] == ["config.yaml"]


def test_what_would_stop_a_game_fails_the_check(inspircd_with_services, check, people):
    port = inspircd_with_services.fast
    (op,) = people(port, "Occupied")
    for channel, modes in [("#survey-key", "+k secret"), ("#survey-m", "+m")]:
        op.join(channel)
        op.send(f"MODE {channel} {modes}")
    op.catch_up()
    login = {"account": "nobody", "password": "hunter2"}
    result = check(port, "#survey-key", "#survey-m", nick="Occupied", flood="none", nickserv=login)
    assert result.exit_code != 0
    for expected in ["ran as Occupied_", "Login: failed", "#survey-key: can't join", "#survey-m: moderated"]:
        assert expected in result.output
    assert "hunter2" not in result.output


def test_a_server_that_is_down_is_a_plain_error(check):
    result = check(free_port(), "#a")
    assert result.exit_code != 0 and "No connection to 127.0.0.1" in result.output


def test_a_limit_on_recipients_is_explained(cleanup, check):
    with skip_if_missing():
        port = cleanup(servers.unrealircd())
    output = check(port, "#a").output
    assert "4 new recipients at once, then one in 15 s" in output and "ask the admin" in output
    assert "60 s for 8 and 180 s for 16" in output
