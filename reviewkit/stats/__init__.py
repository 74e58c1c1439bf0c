"""Statistics on plain arrays. docs/methods.md explains each one."""
