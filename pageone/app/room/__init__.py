"""Play between devices. The host runs the master and the CPUs, and each guest reaches it by a data channel."""
