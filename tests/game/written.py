"""Helpers for the scenario files of this folder."""


def names_of(scenario):
    return scenario.at("name").value


def seated_roles(scenarios):
    return {role for scenario in scenarios for role in scenario.at("seats").plain().values()}
