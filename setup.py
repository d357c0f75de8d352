"""Fill the dynamic fields of pyproject.toml from settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

parser = ConfigParser()
parser.read_string((Path(__file__).parent / "settings.ini").read_text(encoding="utf-8"))
settings = {key: value.split() for key, value in parser["DEFAULT"].items()}

setup(
    install_requires=settings["requirements"],
    extras_require={"4bit": settings["four_bit_requirements"], "dev": settings["dev_requirements"]},
    entry_points={"console_scripts": settings["console_scripts"], "nbdev": ["saintg=saintg._modidx:d"]},
)
