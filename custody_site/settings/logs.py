from custody_site import env

LOG_LEVEL = env.read(
    "LOG_LEVEL", env.one_of("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"), "INFO"
)
