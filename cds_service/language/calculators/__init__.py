"""The functions that a plan can call. Importing this package registers those of every module in it."""

import importlib
import pkgutil

from cds_service.language.registry import CALCULATORS

for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")

__all__ = ["CALCULATORS"]
