"""Tools for the balance loop: differences, odds, simulation and board design."""
