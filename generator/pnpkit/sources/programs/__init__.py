"""Cards that a program writes out, in JavaScript, Python or LaTeX. None of it is ever run."""
