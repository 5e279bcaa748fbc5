"""Values -> verdicts, scores and explanations."""
