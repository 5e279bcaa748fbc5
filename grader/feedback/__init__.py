"""What a report teaches beyond its verdicts. Nothing here can change a grade."""
