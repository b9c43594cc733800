"""Run the stages, from a folder of data to a folder of things to print."""
