from hypothesis import HealthCheck, settings

# Seeded, and with no deadline: a test must give the same answer on every run and every machine.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
