"""Run as a script: reads resvg's folder and arguments from standard input, and writes a PNG or the reason for none.

resvg ends its whole process on some faulty SVGs, and never finishes others, so it is given a process of its own. This
imports nothing that it can do without, since it starts once for each picture.
"""

import marshal
import sys

REFUSED = 3

if __name__ == "__main__":
    folder, arguments = marshal.loads(sys.stdin.buffer.read())
    sys.path.append(folder)
    import resvg_py

    try:
        sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**arguments)))
    except ValueError as failure:
        sys.stdout.buffer.write(str(failure).encode())
        sys.exit(REFUSED)
