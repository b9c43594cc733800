"""Start the command line. Nothing is imported at the top, so that Ctrl-C is caught from the first moment."""

import sys


def run() -> None:
    interrupts: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    try:
        import signal

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, interrupt)
        from pnpkit.cli import main

        try:
            main(prog_name="pnpkit")
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # all that is left is to exit
    except (KeyboardInterrupt, Exception) as failure:
        # A library that is interrupted while it loads may raise an ImportError, or any other, in its place.
        if not interrupts and not isinstance(failure, KeyboardInterrupt):
            raise
        sys.exit("\nAborted!")


if __name__ == "__main__":
    run()
