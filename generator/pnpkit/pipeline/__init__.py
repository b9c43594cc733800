"""The order of the stages, their options, and workers."""
