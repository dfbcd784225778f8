"""The table: a stage that shows any race, and the scene in which people play one."""
