"""`python -m tallgrass` is the `tallgrass` command."""

from tallgrass.cli import main

main(prog_name="tallgrass")
