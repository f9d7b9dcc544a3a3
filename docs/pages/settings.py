"""Every key of the config and of a scenario."""

from ircmafia import config
from ircmafia.net import settings
from ircmafia.scenarios.scenario import Scenario

from .tables import section


def pages(library):
    parts = [
        "# Reference of the config\n",
        section("Config", config.Config),
        section("`server`", settings.Server, "###"),
        section("Each of `channels`", config.Channel, "###"),
        section("`admins`", config.Admins, "###"),
        section("`site`", config.SiteSettings, "###"),
        section("`stakes`", config.Stakes, "###"),
        section("`penalties`", config.PenaltyRules, "###"),
        section("`backups`", config.Backups, "###"),
        section("Scenario", Scenario),
    ]
    return {"config.md": "\n".join(parts)}
