"""An import-linter contract that lists what may be imported, where its own list what may not."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class AllowedImports(Contract):
    """`source_modules` import only each other, the standard library and `allowed_modules`."""

    source_modules = fields.ListField(subfield=fields.StringField())
    allowed_modules = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        allowed = [*self.source_modules, *self.allowed_modules, *sys.stdlib_module_names]
        strays = [
            f"{module} imports {imported}"
            for module in sorted(graph.modules)
            if _is_within(module, self.source_modules)
            for imported in sorted(graph.find_modules_directly_imported_by(module))
            if not _is_within(imported, allowed)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)


def _is_within(module, packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)
