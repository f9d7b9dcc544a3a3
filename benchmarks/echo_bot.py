"""The least that a bot on the same Reactor can do: `python -m benchmarks.echo_bot PORT`."""

import socket
import sys

import irc.client

reactor = irc.client.Reactor()
connection = reactor.server().connect("127.0.0.1", int(sys.argv[1]), "Echo")
connection.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
connection.add_global_handler(
    "privmsg", lambda link, event: link.privmsg(event.source.nick, event.arguments[0])
)
reactor.process_forever()
