"""The command line, the build and the CPU's training. None of it is sent to the browser."""
