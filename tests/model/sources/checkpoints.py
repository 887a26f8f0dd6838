"""Tiny checkpoints, as they are or altered."""

import json
import shutil
from functools import cache

from model.sources.transformer.source import load
from tests.support import TINY

loaded = cache(load)


def altered(parent, name, template=None, **options):
    folder = shutil.copytree(TINY / name, parent / name)
    config = json.loads((folder / "config.json").read_text(encoding="utf-8")) | options
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    if template is not None:
        (folder / "chat_template.jinja").write_text(template, encoding="utf-8")
    return folder
