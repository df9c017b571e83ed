"""What the operator runs: backups, the doctor, housekeeping and the add-on's manifest."""
