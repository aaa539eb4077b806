"""The basic types: values, intervals, units, time, codes and evidence."""
