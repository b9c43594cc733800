"""A limit on the arithmetic that one question may take."""

from pnpkit import limits


class Unanswerable(ValueError):
    """A question that is miswritten, names what the cards lack, or is too large."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(f"{message}: {hint}")
        self.message, self.hint = message, hint


class Effort:
    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int) -> None:
        """Call this before the work, so that a refusal comes at once."""
        self.spent += steps
        if self.spent > limits.CHANCE_STEPS:
            raise Unanswerable(
                f"the exact answer takes more than the limit of {limits.CHANCE_STEPS:,} steps",
                "ask about fewer groups, or fewer cards or dice",
            )
