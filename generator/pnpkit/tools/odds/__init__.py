"""The questions that `pnpkit odds` answers: of each card or value, of a wanted hand, and of a roll."""
