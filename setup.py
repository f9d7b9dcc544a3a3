"""The one thing that setup.cfg can't say: find the packages, and add the data folder to them."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages(include=["ircmafia*"]), "ircmafia.data"],
    package_dir={"ircmafia": "ircmafia", "ircmafia.data": "data"},
)
