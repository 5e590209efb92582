"""Reads the I/N of `--shard` and `--not-shard`."""

from typing import TYPE_CHECKING

import click

from carnet.cli.errors import UserError, shown

if TYPE_CHECKING:
    from carnet.host.shard import Shard


def read_shard(_: click.Context, option: click.Parameter, typed: str | None) -> "Shard | None":
    if typed is None:
        return None
    # The host is slow to import, and `carnet --help` loads every command.
    from carnet.host.shard import MOST_SHARDS, Shard

    try:
        return Shard.parse(typed)
    except ValueError:
        flag = option.opts[0]
        raise UserError(
            "server.bad_shard", flag=flag, typed=shown(typed), most=MOST_SHARDS
        ) from None
