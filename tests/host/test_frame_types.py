"""web/types.js describes the very frames that Python sends. TypeScript compares the two."""

import json
import subprocess
from pathlib import Path
from typing import get_args

from msgspec import inspect

import carnet
from carnet.host import api
from carnet.host.class_protocol import ClassFrame, NamesFrame, ResultsFrame
from carnet.room.frames import Frame

ROOT = Path(__file__).parents[2]
TYPES = ROOT / "src/carnet/web/types.js"
CLASS_TYPES = ROOT / "src/carnet/web/class/types.js"
PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
}
# The engine gives these as dicts, so only their keys are compared.
FROM_THE_ENGINE = {"view": "Client.View", "events": "Client.GameEvent[]"}


def typescript(kind):
    match kind:
        case inspect.StructType(tag=tag, fields=fields):
            members = [f"type: {json.dumps(tag)}"] if tag else []
            members += [
                f"{each.encode_name}: {FROM_THE_ENGINE.get(each.name) or typescript(each.type)}"
                for each in fields
            ]
            return f"{{{'; '.join(members)}}}"
        case inspect.UnionType(types=types):
            return " | ".join(map(typescript, types))
        case inspect.LiteralType(values=values):
            return " | ".join(map(json.dumps, values))
        case inspect.ListType(item_type=item):
            return f"({typescript(item)})[]"
        case inspect.TupleType(item_types=items):
            return f"[{', '.join(map(typescript, items))}]"
        case inspect.DictType(value_type=value):
            return f"Record<string, {typescript(value)}>"
    return PLAIN[type(kind)]


def differences(types, folder):
    match = carnet.new("huit", seed=1)
    match.stop()
    examples = {
        "View": match.view(0).to_dict(),
        "Outcome": match.outcome.to_dict(),
        "GameInfo": json.loads(api.games())[0],
    }
    pairs = [(f"Client.{each.__name__}", inspect.type_info(each)) for each in get_args(Frame)]
    pairs += [
        (f"Class.{each.__name__}", inspect.type_info(each))
        for each in (ClassFrame, NamesFrame, ResultsFrame)
    ]
    pairs = [(name, typescript(kind)) for name, kind in pairs]
    pairs.append(("Client.Frame", typescript(inspect.type_info(Frame))))
    pairs += [
        (f"keyof Client.{name}", " | ".join(map(json.dumps, example)))
        for name, example in examples.items()
    ]
    lines = ['import type * as Client from "./types.js";']
    lines += ['import type * as Class from "./class/types.js";']
    for ours, theirs in pairs:
        lines += [f"(x: {a}): {b} => x;" for a, b in [(ours, theirs), (theirs, ours)]]
    (folder / "types.js").write_text(types, encoding="utf-8")
    (folder / "class").mkdir()
    (folder / "class/types.js").write_bytes(CLASS_TYPES.read_bytes())
    (folder / "same.ts").write_text("\n".join(lines), encoding="utf-8")
    tsc = [ROOT / "node_modules/.bin/tsc", "--allowJs", "--strict", "--noEmit", "--lib", "es2022"]
    done = subprocess.run([*tsc, "same.ts"], cwd=folder, capture_output=True, text=True)
    return done.returncode and done.stdout + done.stderr


def test_the_client_and_the_room_agree_on_every_frame(tmp_path):
    assert differences(TYPES.read_text(encoding="utf-8"), tmp_path) == 0


def test_a_field_of_another_type_is_found(tmp_path):
    changed = TYPES.read_text(encoding="utf-8").replace("{number} twin", "{string} twin")
    assert "twin" in differences(changed, tmp_path)
