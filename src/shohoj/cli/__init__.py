"""The command line. Commands import their work when run, to keep start-up short."""
