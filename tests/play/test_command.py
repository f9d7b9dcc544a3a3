import os
import re
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from itertools import takewhile

import pytest


def enter(process, text):
    process.stdin.write(text)
    process.stdin.flush()


def read_until(process, words):
    assert any(words in line for line in process.stdout), f"it ended without saying {words}"


@pytest.mark.parametrize(
    ("options", "opening", "ending"),
    [
        (["--players", "5"], "Mafiozi, 5 players.", "Roles: "),
        (["--lang", "ru", "--rules", "blitz"], "Блиц, 8 игроков.", "Роли: "),
    ],
)
def test_a_watched_game_is_shown_whole_in_plain_text(play, options, opening, ending):
    lines = play("--watch", *options).splitlines()
    assert opening in lines[0]
    assert any(ending in line for line in lines[-2:])
    assert all(line.isprintable() and line.lstrip().startswith("#mafia | ") for line in lines)


def test_money_and_items_are_kept_between_runs(play):
    assert "Bought: Knife. 70 coins left." in play(typed="!killme\n!buy knife\n")
    shown = play("--lang", "ru", typed="!майстат\n")
    assert "70 монет" in shown
    assert "Нож" in shown


def test_a_game_that_was_left_gives_way_to_the_next_runs_options(play):
    play("--rules", "workshop")
    shown = play("--rules", "club", "--players", "6", typed="!killme\n!reg\n!reg\n!killme\nreg\n")
    assert shown.count("Club, 6 players.") == 3
    assert "Workshop" not in shown


def test_secrets_go_in_private_and_the_rest_to_the_channel(play):
    typed = "!kill 2\n!chekc 2\nide bob\nhello\n!players\n/msg Mafiozi !time\n/say !role\n/quit\nunsaid\n"
    sent = re.findall(r"(\S+) \| <ann> (.*)", play("--rules", "club", typed=typed))
    assert sent == [
        ("private", "!kill 2"),
        ("private", "!chekc 2"),
        ("private", "ide bob"),
        ("#mafia", "hello"),
        ("#mafia", "!players"),
        ("private", "!time"),
        ("#mafia", "!role"),
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs signals and ps")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_no_child_outlives_a_signal(start, ending):
    process = start()
    read_until(process, "You are: ")
    listed = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True).splitlines()
    [server] = [int(pid) for pid, parent in map(str.split, listed) if int(parent) == process.pid]
    process.send_signal(ending)
    assert process.wait(60) == 0
    assert process.stderr.read() == ""
    with pytest.raises(ProcessLookupError):
        os.kill(server, 0)


def test_a_line_is_sent_as_typed_and_judged_as_in_a_channel(start, tmp_path):
    (tmp_path / "custom/rulesets").mkdir(parents=True)
    (tmp_path / "custom/rulesets/quick.yaml").write_text("extends: blitz\ntimers: {huddle: 0}")
    process = start("--rules", "quick", "--custom", tmp_path / "custom", "--level", "easy")
    read_until(process, "Talk it over")
    enter(process, "\n")
    read_until(process, "!vote N")
    enter(process, "2\n")
    read_until(process, "#mafia | <ann> 2")
    read_until(process, "That didn't count as a move.")


def test_a_taken_port_is_no_obstacle(play):
    with ExitStack() as stack:
        with suppress(OSError):  # then it is taken already
            stack.enter_context(socket.create_server(("127.0.0.1", 6667)))
        assert "You are: " in play()


def test_a_second_player_is_told_why_not_but_may_watch(start, play):
    read_until(start(), "You are: ")
    second = start()
    assert "already running" in second.communicate(timeout=60)[1]
    assert second.returncode == 1
    assert "Roles: " in play("--watch", "--players", "4")


def test_a_closed_pipe_ends_it_quietly(start):
    process = start()
    process.stdout.close()
    assert process.wait(60) == 0
    assert process.stderr.read() == ""


@pytest.mark.parametrize(
    ("options", "error"),
    [
        (["--rules", "blits"], "did you mean 'blitz'?"),
        (["--players", "3"], "takes 4 to 30 players"),
        (["--nick", "mafiozi"], "--nick"),
    ],
)
def test_a_bad_option_is_explained(start, options, error):
    process = start(*options)
    [line] = process.communicate(timeout=60)[1].splitlines()
    assert error in line
    assert process.returncode == 1


def test_enter_cuts_the_talk_short(start):
    process = start("--rules", "club")
    read_until(process, "Talk it over")
    enter(process, "\n")
    shown = "".join(takewhile(lambda line: "ann has the floor" not in line, process.stdout))
    assert process.poll() is None
    assert "20 s left" not in shown


NAP = """
extends: mafiozi
replace: [roles, pools, deal]
filler: doctor
deal: {4: {mafia: 1}}
family: {abilities: [{do: kill, optional: true}]}
roles:
  doctor: {abilities: [{do: heal, optional: true}]}
  mafia: {abilities: [{do: check}]}
"""


def test_the_night_waits_for_an_order_that_is_optional(start, tmp_path):
    (tmp_path / "custom/rulesets").mkdir(parents=True)
    (tmp_path / "custom/rulesets/nap.yaml").write_text(NAP)
    process = start("--rules", "nap", "--custom", tmp_path / "custom")
    enter(process, "!time\n")
    while "You are: Doctor" not in next(line for line in process.stdout if "You are: " in line):
        enter(process, "!killme\n!reg\n!time\n")  # the one mafioso owes an order; deal again
    assert "Paused" in next(line for line in process.stdout if " left." in line)
    enter(process, "\n")
    read_until(process, "Morning.")
