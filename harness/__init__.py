"""Real IRC servers, the bot's process and socket players, for the tests and the benchmarks."""
