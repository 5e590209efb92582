"""python -m carnet.pocket.builder DIR NODE_MODULES WHEELS, as scripts/site runs it."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from carnet.booklet import sheet_names
from carnet.engine.errors import CarnetError
from carnet.pocket.builder import site
from carnet.pocket.builder.folder import check_folder, write_folder
from carnet.pocket.builder.python_files import Runtime


def build(folder: Path, runtime: Runtime) -> None:
    check_folder(folder)
    print("Compiling and trying the games in Pyodide, and printing the booklet.", file=sys.stderr)
    sheets = sheet_names()
    with ThreadPoolExecutor() as pool:
        python = pool.submit(site.python_files, runtime)
        online = site.online_files(runtime, sheets)
        app = site.app_files(python.result(), *site.client_files(), sheets)
    write_folder(folder, online | app)
    print(f"The pocket edition is in {folder}. Any https host can serve that folder as it is.")


if __name__ == "__main__":
    target, node_modules, wheels = map(Path, sys.argv[1:])
    try:
        build(target, Runtime(node_modules, wheels))
    except (CarnetError, OSError) as error:
        sys.exit(str(error))
