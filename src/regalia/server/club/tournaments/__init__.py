"""Swiss and round-robin tournaments. docs/tournaments.md states their rules for players."""
