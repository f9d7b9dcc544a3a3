"""Helpers for the scenario files of this folder."""


def names_of(scenario):
    return scenario.at("name").value


def seated_roles(scenarios):
    return {role for scenario in scenarios for role in scenario.at("seats").plain().values()}


def said_in_the_channel(runner, scenario):
    """No check of a scenario looks at the channel's lines."""
    runner.failures(scenario)
    return " ".join(line for line in runner.report() if line.startswith("<Mafiozi> "))
