import re
from dataclasses import asdict, is_dataclass
from pathlib import Path

import pytest

from nonoroom.app.limits import SettingError
from nonoroom.app.settings import Settings, load_settings
from nonoroom.protocol.options import InstanceOptions

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
WORKED_OUT_AT_START = {"data", "host", "node_url"}


def defaults():
    found = {}
    for name, field in Settings.model_fields.items():
        value = field.get_default(call_default_factory=True)
        found |= asdict(value) if is_dataclass(value) else {name: value}
    options = InstanceOptions().model_dump()
    return found | {name: options[name] for name in found.keys() & options.keys()}


def documented():
    found = {}
    for names, values in re.findall(r"^\| (`NONOROOM_.*?) \|(.*?)\|", HOSTING.read_text(), re.M):
        pairs = zip(re.findall(r"NONOROOM_(\w+)", names), values.split(","), strict=True)
        found |= {name.lower(): value.strip() for name, value in pairs}
    return found


def test_the_hosting_page_lists_every_setting_with_its_default():
    listed, actual = documented(), defaults()
    assert listed.keys() == actual.keys()
    for name in actual.keys() - WORKED_OUT_AT_START:
        spelled = {"True": "on", "False": "off", "None": ""}.get(text := str(actual[name]), text)
        assert listed[name] == spelled, name


@pytest.mark.parametrize(
    ("name", "value"),
    [("NODE_URL", "node1"), ("NODE_URL", "http://node1:port"), ("LEASE_SECONDS", "0")],
)
def test_a_cluster_setting_that_cannot_work_is_named(name, value, monkeypatch):
    monkeypatch.setenv(f"NONOROOM_{name}", value)
    with pytest.raises(SettingError, match=f"NONOROOM_{name} cannot be"):
        load_settings()
