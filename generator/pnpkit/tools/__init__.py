"""The work of the commands that print no kit. No tool imports another, but for Bluff's use of `fix`."""
