"""What stops a build."""

from carnet.engine.errors import CarnetError


class BuildError(CarnetError):
    """Its message is for whoever ran scripts/site."""
