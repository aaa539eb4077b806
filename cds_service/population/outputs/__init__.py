"""A run's output files, written in one pass over the rows."""

from cds_service.population.outputs.labels import read_labels
from cds_service.population.outputs.writing import write_all

__all__ = ["read_labels", "write_all"]
