"""`python -m nonoroom`."""

from nonoroom.cli import main

if __name__ == "__main__":
    main()
