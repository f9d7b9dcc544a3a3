"""One table per channel: joins the game, chat, store and net, and owns the timers."""
